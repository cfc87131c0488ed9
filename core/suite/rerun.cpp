#include "core/suite/rerun.h"

#include "core/suite/worker_failure.h"
#include "core/trx/trx_reader.h"

#include <QHash>
#include <QSet>

#include <algorithm>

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

private:
    QHash<QString, std::vector<int>> byClass_;
    QHash<std::pair<QString, QString>, std::vector<int>> byName_;
    QHash<std::pair<QString, QString>, std::vector<int>> byMethod_;
    QHash<std::pair<QString, QString>, std::vector<int>> byTheory_;
};

} // namespace

Expected<std::vector<TestResult>> readFailures(const QStringList& paths) {
    const auto reports = readTrxFiles(paths);
    if (!reports)
        return reports.error();
    std::vector<TestResult> failures;
    for (const Report& report : *reports) {
        if (isAborted(report)) {
            return Error{QString("the run of '%1' was aborted, so it does not say what to "
                                 "rerun. Run the whole suite again.")
                             .arg(paths[&report - reports->data()])};
        }
        std::ranges::copy_if(report.results, std::back_inserter(failures),
                             [](const TestResult& result) { return result.outcome == Outcome::Failed; });
    }
    return failures;
}

std::vector<bool> scenariosToRerun(const Suite& suite, const std::vector<TestResult>& failures,
                                   std::vector<bool>& matched) {
    std::vector<bool> wanted(suite.scenarios.size());
    const ScenarioIndex index(suite);
    QSet<const std::vector<int>*> seen;
    for (size_t i = 0; i < failures.size(); ++i) {
        const std::vector<int>* scenarios = index.find(failures[i]);
        matched[i] = matched[i] || scenarios;
        if (!scenarios || seen.contains(scenarios))
            continue;
        seen.insert(scenarios);
        for (const int scenario : *scenarios)
            wanted[size_t(scenario)] = true;
    }
    return wanted;
}

} // namespace atlas
