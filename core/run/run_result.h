#pragma once

#include "core/run/events.h"

namespace atlas {

struct RunResult {
    std::optional<Error> startError; ///< Nothing ran: discovery or selection failed.
    std::vector<Report> reports;     ///< By target.
    std::vector<ClassRun> classes;   ///< Every dispatched attempt, in the order they ended.
    Duration wallClock{};
    int workers = 1;
    int runnerErrors = 0;
    bool stopped = false;
    bool emptyShard = false; ///< The selection had scenarios, but all in other shards.

    Counts counts() const;
    Duration classTime() const;
    /// Class time over wall clock.
    double speedup() const;
    /// Nothing went wrong, and something ran.
    bool succeeded() const;
};

/// One sentence on an attempt that was followed by another.
QString retryNote(const ClassRun& run);

} // namespace atlas
