#pragma once

#include "core/select/selection.h"
#include "gui/results/scenario_tree.h"

namespace atlas::gui {

/// Indices into a tree's suite, ascending.
using Picks = std::vector<int>;

/// The scenarios at or below these nodes that the filter shows. An extra result stands for its class.
Picks shownScenarios(const ScenarioTree& tree, const std::vector<const Node*>& nodes);
Picks failedScenarios(const ScenarioTree& tree);
/// Every scenario of the classes that have one of `picks`.
Picks wholeClasses(const ScenarioTree& tree, const Picks& picks);

/// Goes by name, so that it outlasts a rebuild. A class or a suite picked whole takes in new scenarios, and
/// a theory its new rows, since an edited row has a new name.
Selection selectionOf(const ScenarioTree& tree, const Picks& picks);

} // namespace atlas::gui
