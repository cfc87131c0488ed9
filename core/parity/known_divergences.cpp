#include "core/parity/known_divergences.h"

#include "core/results/alignment.h"
#include "core/results/suites.h"

#include <QHash>

#include <algorithm>

namespace atlas {
namespace {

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

/// A run that has only one of two namesakes, such as a shard, prints it without the suite that its entry has.
int findScenario(const QString& scenario, const NameIndex& index, const std::vector<ParityRow>& rows) {
    const auto [suite, name] = splitSuite(scenario);
    if (const int whole = index.find(scenario); whole != NameIndex::missing || suite.isEmpty())
        return whole;
    const auto isOfSuite = [key = suite.toCaseFolded()](const ParityCell& cell) {
        return cell.result && suiteKey(*cell.result) == key;
    };
    const int row = index.find(name);
    return row < 0 || std::ranges::any_of(rows[size_t(row)].cells, isOfSuite) ? row : NameIndex::missing;
}

bool wasLeftOut(const Expectation& entry, const ParityRules& rules) {
    Expectation unqualified = entry;
    unqualified.scenario = splitSuite(entry.scenario).second;
    return rules.leftOut && (rules.leftOut(entry) || rules.leftOut(unqualified));
}

int mostRows(const ParityRow& row) {
    int most = 0;
    for (const ParityCell& cell : row.cells)
        most = std::max(most, cell.rows.total());
    return most;
}

/// How many of a cell's rows have an outcome. Those that another install has beyond its own are absent.
int rowsWith(std::optional<Outcome> outcome, const ParityCell& cell, const ParityRow& row) {
    if (!outcome)
        return mostRows(row) - cell.rows.total();
    return outcome == Outcome::Passed   ? cell.rows.passed
           : outcome == Outcome::Failed ? cell.rows.failed
                                        : cell.rows.skipped;
}

int unaccountedRowsWith(std::optional<Outcome> outcome, const ParityCell& cell, const ParityRow& row) {
    return std::ranges::count(cell.expectedOutcomes, outcome) > 0 ? 0 : rowsWith(outcome, cell, row);
}

/// Marks the cell that `entry` accounts for, or says why it accounts for none.
QString applyExpectation(const Expectation& entry, ParityRow& row, size_t install) {
    ParityCell& cell = row.cells[install];
    const QString actual = outcomesText(cell.result, cell.rows);
    if (row.agrees())
        return QString("it is %1 on every install").arg(actual);
    Expectation fitting = entry;
    fitting.rows = rowsWith(entry.outcome, cell, row);
    if (fitting.rows == 0)
        return QString("it is %1 there").arg(actual);
    if (fitting.rows != entry.rows)
        return QString("it is for %1 row(s), but the outcome there is %2")
            .arg(entry.rows)
            .arg(fitting.outcomeWord());
    if (install > 0 && entry.outcome != Outcome::Failed &&
        unaccountedRowsWith(entry.outcome, row.cells.front(), row) == entry.rows)
        return QString("it is %1 on the baseline too").arg(entry.outcomeWord());
    cell.expected = cell.expected ? *cell.expected + ' ' + entry.reason : entry.reason;
    cell.expectedOutcomes.push_back(entry.outcome);
    return {};
}

} // namespace

void applyExpectations(Parity& parity, const ParityRules& rules) {
    const NameIndex installs(parity.installs);
    const NameIndex rows(parity.rows);
    std::vector<Expectation> entries = rules.expectations;
    // The baseline's come first, since they decide whether another install still differs from it.
    std::stable_partition(entries.begin(), entries.end(),
                          [&](const Expectation& entry) { return installs.find(entry.install) == 0; });
    for (const Expectation& entry : entries) {
        const int install = installs.find(entry.install);
        const int row = findScenario(entry.scenario, rows, parity.rows);
        QString cause;
        if (install < 0)
            cause = "no install has that name";
        else if (row == NameIndex::ambiguous)
            cause = "several scenarios have that name in other letter case";
        else if (row >= 0)
            cause = applyExpectation(entry, parity.rows[size_t(row)], size_t(install));
        else if (!wasLeftOut(entry, rules))
            cause = "no install has that scenario";
        if (!cause.isEmpty())
            parity.stale.push_back({entry, cause});
    }
    std::ranges::stable_sort(parity.stale, {},
                             [](const StaleExpectation& one) { return one.expectation.line; });
}

bool isKnownDivergence(const ParityRow& row) {
    const auto mostUnaccounted = [&row](std::optional<Outcome> outcome) {
        int most = 0;
        for (const ParityCell& cell : row.cells)
            most = std::max(most, unaccountedRowsWith(outcome, cell, row));
        return most;
    };
    if (mostUnaccounted(Outcome::Failed) > 0 ||
        std::ranges::all_of(row.cells, [](const ParityCell& cell) { return cell.rows.failed > 0; }))
        return false;
    // The installs agree if each row can have a single outcome, which takes no more rows than there are.
    return mostUnaccounted(Outcome::Passed) + mostUnaccounted(Outcome::Skipped) +
               mostUnaccounted(std::nullopt) <=
           mostRows(row);
}

std::vector<Expectation> entriesAccepting(ParityRow row, const Parity& parity) {
    const auto usual =
        std::ranges::find(row.cells, 0, [](const ParityCell& cell) { return cell.rows.failed; });
    if (row.status != ParityRow::Status::Diverges || usual == row.cells.end())
        return {};
    std::vector<Expectation> entries;
    for (const std::optional<Outcome> outcome : std::array<std::optional<Outcome>, 4>{
             Outcome::Failed, Outcome::Skipped, std::nullopt, Outcome::Passed}) {
        for (size_t install = 0; install < row.cells.size() && !isKnownDivergence(row); ++install) {
            const int rows = unaccountedRowsWith(outcome, row.cells[install], row);
            if (rows <= rowsWith(outcome, *usual, row))
                continue;
            entries.push_back({.scenario = row.name,
                               .install = parity.installs[install].name,
                               .outcome = outcome,
                               .rows = rows});
            row.cells[install].expectedOutcomes.push_back(outcome);
        }
    }
    return entries;
}

} // namespace atlas
