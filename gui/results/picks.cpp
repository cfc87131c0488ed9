#include "gui/results/picks.h"

#include <QSet>

namespace atlas::gui {
namespace {

template <typename Wanted>
Picks pickLeaves(const ScenarioTree& tree, const std::vector<const Node*>& nodes, const Wanted& wanted) {
    std::vector<bool> picked(tree.scenarios.size());
    const auto pick = [&picked](const Node& leaf) {
        if (leaf.scenario >= 0)
            picked[leaf.scenario] = true;
    };
    for (const Node* node : nodes) {
        node->forEachLeaf([&](const Node& leaf) {
            if (wanted(leaf))
                (leaf.kind == Node::Kind::Extra ? *leaf.parent : leaf).forEachLeaf(pick);
        });
    }
    Picks picks;
    for (size_t index = 0; index < picked.size(); ++index) {
        if (picked[index])
            picks.push_back(int(index));
    }
    return picks;
}

} // namespace

Picks shownScenarios(const ScenarioTree& tree, const std::vector<const Node*>& nodes) {
    return pickLeaves(tree, nodes, [](const Node& leaf) { return leaf.shown; });
}

Picks failedScenarios(const ScenarioTree& tree) {
    return pickLeaves(tree, {&tree.root},
                      [](const Node& leaf) { return groupOf(leaf.state()) == StateGroup::Failed; });
}

Picks wholeClasses(const ScenarioTree& tree, const Picks& picks) {
    std::vector<const Node*> classes;
    for (const int index : picks) {
        if (const Node* owner = tree.scenarios[index]->owningClass();
            classes.empty() || classes.back() != owner)
            classes.push_back(owner);
    }
    return pickLeaves(tree, classes, [](const Node& leaf) { return leaf.scenario >= 0; });
}

Selection NamedPicks::selection() const {
    if (everything)
        return {};
    return {.where = [picked = classes](const Scenario& scenario) {
        const auto methods = picked.find(scenario.className);
        if (methods == picked.end())
            return false;
        const auto otherRows = methods->second.find(scenario.method);
        return methods->second.empty() ||
               (otherRows != methods->second.end() && !otherRows->second.contains(scenario.name));
    }};
}

NamedPicks namesOf(const ScenarioTree& tree, const Picks& picks) {
    const std::vector<Scenario>& scenarios = tree.all.scenarios;
    if (picks.size() == scenarios.size())
        return {};
    std::set<int> suites;
    QSet<std::pair<QString, QString>> names;
    for (const int index : picks) {
        suites.insert(tree.scenarios[index]->suite);
        names.insert({scenarios[index].className, scenarios[index].name});
    }
    NamedPicks named;
    for (const int suite : suites)
        named.suites += tree.suites[suite].assembly();

    std::vector<const Scenario*> leftOut;
    QSet<QString> partlyPicked;
    for (size_t index = 0; index < scenarios.size(); ++index) {
        if (suites.contains(tree.scenarios[index]->suite) &&
            !names.contains({scenarios[index].className, scenarios[index].name})) {
            leftOut.push_back(&scenarios[index]);
            partlyPicked.insert(scenarios[index].className);
        }
    }
    named.everything = leftOut.empty() && !picks.empty();
    for (const int index : named.everything ? Picks() : picks) {
        if (auto& methods = named.classes[scenarios[index].className];
            partlyPicked.contains(scenarios[index].className))
            methods.try_emplace(scenarios[index].method);
    }
    for (const Scenario* scenario : leftOut) {
        if (const auto methods = named.classes.find(scenario->className);
            methods != named.classes.end() && methods->second.contains(scenario->method))
            methods->second[scenario->method].insert(scenario->name);
    }
    return named;
}

} // namespace atlas::gui
