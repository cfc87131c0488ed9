#pragma once

#include "app/console.h"
#include "core/base/head_tail.h"
#include "core/state/events.h"

namespace atlas {

/// Passes a worker's console output on to stderr: the first 8 MiB of each class as it comes, then its tail.
class ChatterRelay {
public:
    explicit ChatterRelay(Console& console) : console_(console) {}

    void observe(const RunEvent& event);
    /// Prints the tail that was held back, after a line that says how much was cut.
    void flush();

private:
    static constexpr qsizetype tailSize = 64 << 10;

    Console& console_;
    qint64 relayed_ = 0;
    HeadTail heldBack_{0, tailSize};
};

} // namespace atlas
