#pragma once

#include "core/suite/selection.h"

namespace atlas {

/// Half the cores, at least 1: a game server keeps about two busy.
int defaultWorkerCount();

constexpr std::chrono::seconds defaultWorkerTimeout(600);

/// Everything that tells one kind of run from another.
struct RunPlan {
    enum class Isolation {
        SharedProcess,   ///< One process runs a target's classes in xUnit's order.
        ProcessPerClass, ///< A fresh process for each class, `workers` at a time, longest first.
    };

    std::vector<Target> targets; ///< Already staged.
    Selection selection;
    Isolation isolation = Isolation::SharedProcess;
    int workers = 1;
    std::optional<std::chrono::seconds> classTimeout;
    int crashRetries = 0;
    bool ignoreCollections = false;
    bool waitForDebugger = false; ///< Each worker announces its process id and waits; no timeout applies.
    bool captureLogs = false;     ///< Fills ClassFinished::logText before a green class's scratch goes.
    bool singleScenario = false;  ///< The run does not start unless exactly one scenario is selected.
    QString saveCopy;             ///< Where to copy the world save that a class leaves.
};

} // namespace atlas
