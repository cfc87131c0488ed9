#include "core/parity/parity.h"

#include "core/base/text.h"
#include "core/parity/known_divergences.h"
#include "core/results/alignment.h"
#include "core/results/run_failure.h"

#include <algorithm>

namespace atlas {
namespace {

QString installProblem(const Report& report) {
    const auto cause = abortCause(report);
    if (!cause)
        return ranNothing(report) ? "ran nothing" : "";
    return "was aborted" + (firstLine(*cause).isEmpty() ? QString() : ": " + firstLine(*cause));
}

ParityRow::Status statusOf(const ParityRow& row) {
    using enum ParityRow::Status;
    if (row.agrees())
        return row.cells.front().rows.failed > 0 ? FailsEverywhere : Agrees;
    return isKnownDivergence(row) ? Expected : Diverges;
}

void addRow(Parity& parity, AlignedTest& test) {
    ParityRow& row = parity.rows.emplace_back(ParityRow{.name = test.name});
    row.cells.resize(test.sides.size());
    for (size_t at = 0; at < test.sides.size(); ++at) {
        auto& [result, rows, outputs] = test.sides[at];
        if (!result)
            continue;
        ParityInstall& install = parity.installs[at];
        install.counts.add(result->outcome);
        install.duration += result->duration.value_or(Duration());
        // The kept output comes last, so that its value of a key wins.
        outputs += result->output.value_or(QString());
        QStringList unreadable;
        row.cells[at].metrics = parseMetrics(outputs.join('\n'), &unreadable);
        for (const QString& pair : unreadable)
            parity.unreadableMetrics += QString("%1 on %2: %3").arg(row.name, install.name, pair);
        row.cells[at].result = std::move(result);
        row.cells[at].rows = rows;
    }
}

} // namespace

bool ParityRow::agrees() const {
    return std::ranges::all_of(cells,
                               [this](const ParityCell& cell) { return cell.rows == cells.front().rows; });
}

QStringList ParityRow::metricKeys() const {
    Metrics all;
    for (const ParityCell& cell : cells)
        all.insert(cell.metrics);
    return all.keys();
}

std::optional<double> ParityRow::metricRatio(const QString& key, size_t install) const {
    if (!cells[install].metrics.contains(key))
        return std::nullopt;
    return ratioToBaseline(cells[install].metrics[key], cells.front().metrics.value(key));
}

std::optional<DurationShift> ParityRow::shift(size_t install) const {
    return durationShift(cells.front().result, cells.front().rows, cells[install].result,
                         cells[install].rows);
}

bool ParityRow::shifts() const {
    for (size_t install = 1; install < cells.size(); ++install) {
        if (shift(install))
            return true;
    }
    return false;
}

int Parity::shifts() const {
    return int(std::ranges::count_if(rows, &ParityRow::shifts));
}

int Parity::count(ParityRow::Status status) const {
    return int(std::ranges::count(rows, status, &ParityRow::status));
}

bool Parity::holds() const {
    return !installs.empty() && count(ParityRow::Status::Diverges) == 0 &&
           count(ParityRow::Status::FailsEverywhere) == 0 &&
           std::ranges::all_of(installs, &QString::isEmpty, &ParityInstall::problem);
}

Parity compareInstalls(std::vector<NamedReport> reports, const ParityRules& rules) {
    const bool provesNothing = std::ranges::all_of(reports, [](const NamedReport& named) {
        return !isPartOfARun(named.report) && countOutcomes(named.report.results).passed == 0;
    });
    Parity parity;
    std::vector<std::vector<TestResult>> results;
    for (NamedReport& named : reports) {
        parity.installs.push_back({.name = named.name, .problem = installProblem(named.report)});
        results.push_back(std::move(named.report.results));
    }
    alignResults(std::move(results), [&parity](AlignedTest& test) { addRow(parity, test); });
    if (!rules.expectations.empty())
        applyExpectations(parity, rules);
    for (ParityRow& row : parity.rows)
        row.status = statusOf(row);
    std::ranges::stable_sort(parity.rows, {}, &ParityRow::status);
    if (provesNothing && parity.holds()) {
        for (ParityInstall& install : parity.installs)
            install.problem = "passed nothing";
    }
    return parity;
}

} // namespace atlas
