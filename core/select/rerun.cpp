#include "core/select/rerun.h"

#include "core/suite/worker_failure.h"
#include "core/trx/trx_reader.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <deque>
#include <set>

namespace atlas {
namespace {

/// Finds the scenarios that would produce a result again: its own, its theory, or a dead worker's class.
class ScenarioIndex {
public:
    explicit ScenarioIndex(const Suite& suite) {
        for (int i = 0; i < int(suite.scenarios.size()); ++i) {
            const Scenario& scenario = suite.scenarios[size_t(i)];
            byClass_[scenario.className].push_back(i);
            // A report need not say which class a result is from.
            for (const QString& className : {scenario.className, QString()}) {
                byName_[{className, scenario.name}].push_back(i);
                byTheory_[{className, withoutArguments(scenario.name)}].push_back(i);
            }
            byMethod_[{scenario.className, scenario.method}].push_back(i);
        }
    }

    const std::vector<int>* find(const TestResult& result) const {
        const QString owner = result.name.left(result.name.lastIndexOf(" ("));
        for (const WorkerFailure failure : allWorkerFailures) {
            if (result.name == workerResultName(owner, failure) && byClass_.contains(owner))
                return &*byClass_.find(owner);
        }
        if (const auto named = byName_.find({result.className, result.name}); named != byName_.end())
            return &*named;
        if (const auto rows = byMethod_.find({result.className, result.method}); rows != byMethod_.end())
            return &*rows;
        const auto rows = byTheory_.find({result.className, withoutArguments(result.name)});
        return rows == byTheory_.end() ? nullptr : &*rows;
    }

    /// Exactly one scenario has the result's name.
    bool hasOnly(const TestResult& result) const {
        return byName_.value({result.className, result.name}).size() == 1;
    }

private:
    QHash<QString, std::vector<int>> byClass_;
    QHash<std::pair<QString, QString>, std::vector<int>> byName_;
    QHash<std::pair<QString, QString>, std::vector<int>> byMethod_;
    QHash<std::pair<QString, QString>, std::vector<int>> byTheory_;
};

/// Marks the scenarios that results stand for, in each suite that a result may be from.
class Marker {
public:
    Marker(const std::vector<const Suite*>& suites, const Rerun& rerun) : suites_(suites) {
        for (const Suite* suite : suites) {
            indices_.emplace_back(*suite);
            marks.emplace_back(suite->scenarios.size());
            suiteNames_.insert(suite->name.toCaseFolded());
        }
        QSet<QString> assemblies;
        for (const std::vector<TestResult>* results : {&rerun.failures, &rerun.others}) {
            for (const TestResult& result : *results)
                assemblies.insert(result.assembly);
        }
        QSet<QString> reported;
        for (const QString& assembly : std::as_const(assemblies))
            reported.insert(suiteName(assembly).toCaseFolded());
        reported.remove(QString());
        // The reports' only suite may have been renamed since. Of several, none can stand for another.
        if (reported.size() > 1)
            suiteNames_ += reported;
    }

    /// False if the result stands for no scenario.
    bool mark(const TestResult& result) {
        const QString name = suiteName(result.assembly).toCaseFolded();
        bool found = false;
        for (size_t at = 0; at < suites_.size(); ++at) {
            if (suiteNames_.contains(name) && name != suites_[at]->name.toCaseFolded())
                continue;
            const std::vector<int>* scenarios = indices_[at].find(result);
            found = found || scenarios;
            if (!scenarios || !seen_.insert(scenarios).second)
                continue;
            for (const int scenario : *scenarios)
                marks[at][size_t(scenario)] = true;
        }
        return found;
    }

    bool standsForOneTest(const TestResult& result) const {
        return std::ranges::any_of(indices_,
                                   [&result](const ScenarioIndex& index) { return index.hasOnly(result); });
    }

    std::vector<std::vector<bool>> marks;

private:
    const std::vector<const Suite*>& suites_;
    std::deque<ScenarioIndex> indices_;
    QSet<QString> suiteNames_; ///< A result of any other suite, or of none, may be from each of `suites_`.
    std::set<const std::vector<int>*> seen_;
};

} // namespace

Expected<Rerun> readRerun(const QStringList& paths) {
    auto reports = readTrxFiles(paths);
    if (!reports)
        return reports.error();
    Rerun rerun;
    for (Report& report : *reports) {
        const std::optional<QString> cause = abortCause(report);
        if (cause && countOutcomes(report.results).failed == 0) {
            return Error{
                QString("the run of '%1' was aborted without a failed result, so it does not say what to "
                        "rerun. Run the whole suite again.")
                    .arg(paths[&report - reports->data()])};
        }
        if (cause)
            rerun.runErrors += cause->split('\n');
        for (TestResult& result : report.results)
            (result.outcome == Outcome::Failed ? rerun.failures : rerun.others).push_back(std::move(result));
    }
    return rerun;
}

Expected<std::vector<std::vector<bool>>> scenariosToRerun(const std::vector<const Suite*>& suites,
                                                          const Rerun& rerun) {
    Marker wanted(suites, rerun);
    QString unmatched;
    for (const TestResult& failure : rerun.failures) {
        if (!wanted.mark(failure))
            unmatched += "\n  " + failure.name;
    }
    if (!unmatched.isEmpty())
        return Error{
            "these failures match no scenario, so they cannot be rerun. Is the report from this assembly?" +
            unmatched};

    // Our own runs give every scenario a result when they are stopped, and name a runner error's class.
    bool lostResults = false;
    for (const QString& line : rerun.runErrors) {
        const TestResult wholeClass{.name =
                                        workerResultName(line.section(": ", 0, 0), WorkerFailure::Failed)};
        if (line.startsWith(changedBuildOpening))
            return Error{
                "the build changed during that run, so its passes prove nothing. Run the whole suite again."};
        lostResults = (!wanted.mark(wholeClass) && line != stoppedRunError) || lostResults;
    }
    if (!lostResults)
        return wanted.marks;
    Marker reported(suites, rerun);
    for (const TestResult& result : rerun.others) {
        // Where rows share a scenario or a name, one row's result does not vouch for the others.
        if (reported.standsForOneTest(result))
            reported.mark(result);
    }
    for (size_t suite = 0; suite < suites.size(); ++suite) {
        for (size_t at = 0; at < wanted.marks[suite].size(); ++at)
            wanted.marks[suite][at] = wanted.marks[suite][at] || !reported.marks[suite][at];
    }
    return wanted.marks;
}

} // namespace atlas
