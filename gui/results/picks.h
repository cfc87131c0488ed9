#pragma once

#include "core/select/selection.h"
#include "gui/results/scenario_tree.h"

#include <map>
#include <set>

namespace atlas::gui {

/// Indices into ScenarioTree::all, ascending.
using Picks = std::vector<int>;

/// The scenarios at or below these nodes that the filter shows. An extra result stands for its class.
Picks shownScenarios(const ScenarioTree& tree, const std::vector<const Node*>& nodes);
Picks failedScenarios(const ScenarioTree& tree);
/// Every scenario of the classes that have one of `picks`.
Picks wholeClasses(const ScenarioTree& tree, const Picks& picks);

/// Picks by name, so that they outlast a rebuild and a restart. A class or a suite picked whole takes in new
/// scenarios, and a theory its new rows, since an edited row has a new name.
struct NamedPicks {
    QStringList suites;     ///< Their assemblies; empty for all.
    bool everything = true; ///< Of those suites.
    /// By class, then by method: the rows that were left out. No methods for a whole class.
    std::map<QString, std::map<QString, std::set<QString>>> classes;

    bool isPartial() const { return !everything || !suites.isEmpty(); }
    Selection selection() const;
};

NamedPicks namesOf(const ScenarioTree& tree, const Picks& picks);

} // namespace atlas::gui
