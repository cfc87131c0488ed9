#include "core/parity/parity.h"

#include "core/base/text.h"
#include "core/results/alignment.h"
#include "core/results/run_failure.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

QString installProblem(const Report& report) {
    const auto cause = abortCause(report);
    if (!cause)
        return ranNothing(report) ? "ran nothing" : "";
    return "was aborted" + (firstLine(*cause).isEmpty() ? QString() : ": " + firstLine(*cause));
}

bool agrees(const ParityRow& row) {
    return std::ranges::all_of(row.cells, [&](const ParityCell& cell) {
        return outcomeOf(cell.result) == outcomeOf(row.cells.front().result);
    });
}

/// A divergence is known when the installs that no entry accounts for agree, and none of them fails.
ParityRow::Status statusOf(const ParityRow& row) {
    using enum ParityRow::Status;
    if (agrees(row))
        return outcomeOf(row.cells.front().result) == Outcome::Failed ? FailsEverywhere : Agrees;
    const ParityCell* reference = nullptr;
    for (const ParityCell& cell : row.cells) {
        if (cell.expected)
            continue;
        reference = reference ? reference : &cell;
        if (outcomeOf(cell.result) == Outcome::Failed ||
            outcomeOf(cell.result) != outcomeOf(reference->result))
            return Diverges;
    }
    return Expected;
}

/// Finds a name as it is written, or else in any letter case.
class NameIndex {
public:
    static constexpr int missing = -1;
    static constexpr int ambiguous = -2;

    template <typename Named>
    explicit NameIndex(const std::vector<Named>& items) {
        for (int at = 0; at < int(items.size()); ++at) {
            const QString& name = items[size_t(at)].name;
            const QString folded = name.toCaseFolded();
            exact_[name] = at;
            folded_.insert(folded, folded_.contains(folded) ? ambiguous : at);
        }
    }

    int find(const QString& name) const {
        return exact_.value(name, folded_.value(name.toCaseFolded(), missing));
    }

private:
    QHash<QString, int> exact_;
    QHash<QString, int> folded_;
};

/// Marks the cell that `entry` accounts for, or says why it accounts for none.
QString applyExpectation(const Expectation& entry, ParityRow& row, size_t install) {
    ParityCell& cell = row.cells[install];
    const QString actual = presenceName(outcomeOf(cell.result));
    if (agrees(row))
        return QString("it is %1 on every install").arg(actual);
    if (outcomeOf(cell.result) != entry.outcome)
        return QString("it is %1 there").arg(actual);
    const ParityCell& baseline = row.cells.front();
    if (install > 0 && !baseline.expected && entry.outcome != Outcome::Failed &&
        entry.outcome == outcomeOf(baseline.result))
        return QString("it is %1 on the baseline too").arg(actual);
    cell.expected = entry.reason;
    return {};
}

void applyExpectations(Parity& parity, const ParityRules& rules) {
    const NameIndex installs(parity.installs);
    const NameIndex rows(parity.rows);
    std::vector<Expectation> entries = rules.expectations;
    // The baseline's come first, since they decide whether another install still differs from it.
    std::stable_partition(entries.begin(), entries.end(),
                          [&](const Expectation& entry) { return installs.find(entry.install) == 0; });
    for (const Expectation& entry : entries) {
        const int install = installs.find(entry.install);
        const int row = rows.find(entry.scenario);
        QString cause;
        if (install < 0)
            cause = "no install has that name";
        else if (row == NameIndex::ambiguous)
            cause = "several scenarios have that name in other letter case";
        else if (row >= 0)
            cause = applyExpectation(entry, parity.rows[size_t(row)], size_t(install));
        else if (!rules.leftOut || !rules.leftOut(entry))
            cause = "no install has that scenario";
        if (!cause.isEmpty())
            parity.stale.push_back({entry, cause});
    }
    std::ranges::stable_sort(parity.stale, {},
                             [](const StaleExpectation& one) { return one.expectation.line; });
}

void addRow(Parity& parity, AlignedTest& test) {
    ParityRow& row = parity.rows.emplace_back(ParityRow{.name = test.name});
    row.cells.resize(test.results.size());
    for (size_t at = 0; at < test.results.size(); ++at) {
        std::optional<TestResult>& result = test.results[at];
        if (!result)
            continue;
        ParityInstall& install = parity.installs[at];
        install.counts.add(result->outcome);
        install.duration += result->duration.value_or(Duration());
        QStringList unreadable;
        row.cells[at].metrics = parseMetrics(result->output.value_or(QString()), &unreadable);
        for (const QString& pair : unreadable)
            parity.unreadableMetrics += QString("%1 on %2: %3").arg(row.name, install.name, pair);
        row.cells[at].result = std::move(result);
    }
}

} // namespace

QStringList ParityRow::metricKeys() const {
    Metrics all;
    for (const ParityCell& cell : cells)
        all.insert(cell.metrics);
    return all.keys();
}

std::optional<double> ParityRow::metricRatio(const QString& key, size_t install) const {
    const double baseline = cells.front().metrics.value(key);
    if (baseline == 0 || !cells[install].metrics.contains(key))
        return std::nullopt;
    const double ratio = cells[install].metrics[key] / baseline;
    return std::isfinite(ratio) ? std::optional(ratio) : std::nullopt;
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
    return parity;
}

} // namespace atlas
