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
                      [](const Node& leaf) { return groupOf(leaf.state) == StateGroup::Failed; });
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

Selection selectionOf(const ScenarioTree& tree, const Picks& picks) {
    const std::vector<Scenario>& scenarios = tree.suite->scenarios;
    if (picks.size() == scenarios.size())
        return {};
    QHash<QString, int> leftOut;
    for (const Scenario& scenario : scenarios)
        ++leftOut[scenario.className];
    for (const int index : picks)
        --leftOut[scenarios[index].className];
    // By class, then by method: the rows that were left out. No methods for a whole class.
    QHash<QString, QHash<QString, QSet<QString>>> picked;
    QSet<std::pair<QString, QString>> names;
    for (const int index : picks) {
        const Scenario& scenario = scenarios[index];
        names.insert({scenario.className, scenario.name});
        if (auto& methods = picked[scenario.className]; leftOut[scenario.className] > 0)
            methods.insert(scenario.method, {});
    }
    for (const Scenario& scenario : scenarios) {
        if (picked.value(scenario.className).contains(scenario.method) &&
            !names.contains({scenario.className, scenario.name}))
            picked[scenario.className][scenario.method].insert(scenario.name);
    }
    return {.where = [picked](const Scenario& scenario) {
        const auto methods = picked.constFind(scenario.className);
        if (methods == picked.cend())
            return false;
        const auto otherRows = methods->constFind(scenario.method);
        return methods->isEmpty() || (otherRows != methods->cend() && !otherRows->contains(scenario.name));
    }};
}

} // namespace atlas::gui
