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
    const bool flows = heldBack_.isEmpty() && console_.backlog() < maxBacklog;
    const qint64 head = flows ? std::min<qint64>(chatter->bytes.size(), headSize - relayed_) : 0;
    if (head > 0)
        console_.printErrorBytes(chatter->bytes.left(head));
    relayed_ += head;
    heldBack_.append(QByteArrayView(chatter->bytes).sliced(head));
}

void ChatterRelay::flush() {
    console_.printErrorBytes(std::exchange(heldBack_, HeadTail(0, tailSize)).bytes());
    relayed_ = 0;
}

} // namespace atlas
