#include "core/state/events.h"

#include "core/base/overloaded.h"

namespace atlas {

const AttemptId* attemptOf(const RunEvent& event) {
    const Overloaded idOf{[](const ClassQueued& queued) { return &queued.plan.id; },
                          [](const Chatter& chatter) { return chatter.id ? &*chatter.id : nullptr; },
                          [](const auto& other) -> const AttemptId* {
                              if constexpr (requires { other.id; })
                                  return &other.id;
                              return nullptr;
                          }};
    return std::visit(idOf, event);
}

} // namespace atlas
