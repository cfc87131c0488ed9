#include "gui/results/scenario_filter.h"

#include <algorithm>

namespace atlas::gui {

bool ScenarioFilter::matches(const Scenario& scenario) const {
    for (const QString& word : words) {
        if (!scenario.name.contains(word, Qt::CaseInsensitive) &&
            (scenario.name.startsWith(scenario.className) ||
             !scenario.className.contains(word, Qt::CaseInsensitive)))
            return false;
    }
    for (auto wanted = traits.begin(); wanted != traits.end(); ++wanted) {
        if (std::ranges::none_of(scenario.traits, [&](const Trait& trait) {
                return trait.name == wanted.key() && wanted->contains(trait.value);
            }))
            return false;
    }
    return !where || where(scenario);
}

} // namespace atlas::gui
