#pragma once

#include "core/run/events.h"

#include <QSet>

#include <map>

namespace atlas {

/// Follows a run's events to say how far it is.
class Progress {
public:
    void observe(const RunEvent& event);

    const Counts& counts() const { return counts_; }
    /// Grows when rows appear while running.
    int total() const { return counts_.total() + unreported_; }
    /// From remembered wall clocks and this run's pace; nothing while there is neither.
    std::optional<Duration> timeLeft() const;

private:
    struct Unfinished {
        std::optional<Duration> estimate;
        std::optional<std::chrono::steady_clock::time_point> since;
        QSet<int> reported;
    };

    std::map<std::pair<int, QString>, Unfinished> unfinished_;
    Counts counts_;
    int unreported_ = 0;
    int workers_ = 1;
    Duration knownTime_{};
    int knownClasses_ = 0;
};

} // namespace atlas
