#include "gui/tree/picks.h"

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
    QHash<QString, QSet<QString>> names; // No names for a whole class.
    for (const int index : picks) {
        const Scenario& scenario = scenarios[index];
        if (QSet<QString>& ofClass = names[scenario.className]; leftOut[scenario.className] > 0)
            ofClass.insert(scenario.name);
    }
    return {.where = [names](const Scenario& scenario) {
        const auto ofClass = names.constFind(scenario.className);
        return ofClass != names.cend() && (ofClass->isEmpty() || ofClass->contains(scenario.name));
    }};
}

} // namespace atlas::gui
