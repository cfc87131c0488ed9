#include "core/run/events.h"

#include "core/base/overloaded.h"

namespace atlas {

int RunStarted::scenarioCount() const {
    int count = 0;
    for (const PlannedClass& planned : classes)
        count += int(planned.scenarios.size());
    return count;
}

std::optional<int> targetOf(const RunEvent& event) {
    const Overloaded target{
        [](const ClassFinished& finished) { return std::optional(finished.run.id.target); },
        [](const auto& other) -> std::optional<int> {
            if constexpr (requires { other.id; })
                return other.id.target;
            return std::nullopt;
        }};
    return std::visit(target, event);
}

} // namespace atlas
