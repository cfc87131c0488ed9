#pragma once

#include "core/run/events.h"

namespace atlas {

/// Follows a run's events to say how far it is.
class Progress {
public:
    void observe(const RunEvent& event);

    const Counts& counts() const;
    /// Grows when rows appear while running.
    int total() const;
    /// From remembered wall clocks and this run's pace; nothing while there is neither.
    std::optional<Duration> timeLeft() const;
};

} // namespace atlas
