#include "app/chatter_relay.h"

namespace atlas {

void ChatterRelay::observe(const RunEvent& event) {
    constexpr qint64 headSize = 8 << 20;
    constexpr qint64 maxBacklog = 32 << 20;
    if (std::holds_alternative<ClassFinished>(event))
        flush();
    const auto* chatter = std::get_if<Chatter>(&event);
    if (!chatter)
        return;
    if (heldBack_.isEmpty() && relayed_ < headSize && console_.backlog() < maxBacklog) {
        relayed_ += chatter->bytes.size();
        console_.printErrorBytes(chatter->bytes);
    } else {
        heldBack_.append(chatter->bytes);
    }
}

void ChatterRelay::flush() {
    console_.printErrorBytes(std::exchange(heldBack_, HeadTail(0, tailSize)).bytes());
    relayed_ = 0;
}

} // namespace atlas
