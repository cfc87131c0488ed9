#include "core/suite/selection.h"

#include "core/schedule/shards.h"
#include "core/suite/worker_failure.h"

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

/// Which scenarios the failures stand for. Marks in `matched` each failure that stands for any.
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

bool passesFilters(const Scenario& scenario, const Selection& selection) {
    return scenario.name.contains(selection.filter, Qt::CaseInsensitive) &&
           (!selection.classes || selection.classes->contains(scenario.className)) &&
           (!selection.where || selection.where(scenario));
}

void keepShard(Selected& selected, const std::vector<const Suite*>& suites, const Selection& selection) {
    QHash<QString, int> sizes;
    for (size_t s = 0; s < suites.size(); ++s) {
        for (const int i : selected.scenarios[s])
            ++sizes[suites[s]->scenarios[size_t(i)].className];
    }
    const QMap<QString, int> dealt = dealClasses(sizes, selection.timings, selection.shard->count);
    for (size_t s = 0; s < suites.size(); ++s) {
        std::erase_if(selected.scenarios[s], [&](int i) {
            return dealt[suites[s]->scenarios[size_t(i)].className] != selection.shard->index;
        });
    }
    selected.emptyShard =
        !dealt.isEmpty() && std::find(dealt.begin(), dealt.end(), selection.shard->index) == dealt.end();
    selected.split = splitHash(dealt);
}

} // namespace

Expected<Selected> selectAcross(const std::vector<const Suite*>& suites, const Selection& selection) {
    Selected selected;
    std::vector<bool> matched(selection.rerun ? selection.rerun->size() : 0);
    for (const Suite* suite : suites) {
        const std::vector<bool> wanted = selection.rerun ? scenariosToRerun(*suite, *selection.rerun, matched)
                                                         : std::vector<bool>(suite->scenarios.size(), true);
        std::vector<int>& indices = selected.scenarios.emplace_back();
        for (size_t i = 0; i < wanted.size(); ++i) {
            if (wanted[i] && passesFilters(suite->scenarios[i], selection))
                indices.push_back(int(i));
        }
    }
    QString unmatched;
    for (size_t i = 0; i < matched.size(); ++i) {
        if (!matched[i])
            unmatched += "\n  " + (*selection.rerun)[i].name;
    }
    if (!unmatched.isEmpty())
        return Error{
            "these failures match no scenario, so they cannot be rerun. Is the report from this assembly?" +
            unmatched};
    if (selection.shard)
        keepShard(selected, suites, selection);
    return selected;
}

Expected<std::vector<int>> selectScenarios(const Suite& suite, const Selection& selection) {
    auto selected = selectAcross({&suite}, selection);
    if (!selected)
        return selected.error();
    return std::move(selected->scenarios.front());
}

} // namespace atlas
