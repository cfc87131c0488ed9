#include "core/suite/selection.h"

#include "core/schedule/shards.h"
#include "core/suite/rerun.h"

#include <algorithm>

namespace atlas {
namespace {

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
