#include "core/run/learned_costs.h"

#include "core/select/class_costs.h"

#include <algorithm>
#include <map>

namespace atlas {

void rememberCostsOf(const RunState& run) {
    std::map<QString, ClassCosts> byAssembly;
    for (const Attempt* attempt : run.endedAttempts()) {
        const Target& target = run.target(attempt->id().target);
        const QString& name = attempt->id().className;
        const bool ranWhole =
            !attempt->end.death && attempt->plan.scenarios.size() == target.suite->scenariosOf(name).size() &&
            std::ranges::count(attempt->results, Origin::Scenario, &ScenarioResult::origin) ==
                ptrdiff_t(attempt->results.size());
        if (!ranWhole)
            continue;
        ClassCosts& costs = byAssembly[target.reportedAssembly()];
        costs.times[name] = std::max(costs.times.value(name), attempt->wallClock());
        // In a plain run the peak is that of all the servers before it, which says nothing of this class.
        if (attempt->end.peakMemory > 0 && target.isolation != Isolation::OneAtATime)
            costs.peaks[name] = std::max(costs.peaks.value(name), attempt->end.peakMemory);
    }
    for (const auto& [assembly, costs] : byAssembly)
        rememberCosts(assembly, costs);
}

} // namespace atlas
