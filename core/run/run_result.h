#pragma once

#include "core/run/events.h"

namespace atlas {

struct RunResult {
    std::optional<Error> startError; ///< Nothing ran: discovery or selection failed.
    RunStarted started;              ///< What was to run; empty after a start error.
    QStringList targetNames;
    std::vector<Report> reports;   ///< By target.
    std::vector<ClassRun> classes; ///< Every dispatched attempt, in the order they ended.
    Duration wallClock{};
    int workers = 1;
    int runnerErrors = 0;
    bool stopped = false;
    bool emptyShard = false; ///< The selection had scenarios, but all in other shards.

    Counts counts() const;
    Duration classTime() const;
    /// Class time over wall clock.
    double speedup() const;
    /// Nothing went wrong, and something ran on every target.
    bool succeeded() const;
    /// All targets' results as one report; with several, each class name is behind its target's.
    Report combinedReport() const;
};

/// One sentence on an attempt that was followed by another.
QString retryNote(const ClassRun& run);

} // namespace atlas
