#pragma once

#include "core/protocol/host_connection.h"
#include "core/select/selection.h"

namespace atlas {

/// Half the cores, at least 1: a game server keeps about two busy.
int defaultWorkerCount();

/// How long a class, or a discovery, may take before its process is killed.
constexpr std::chrono::seconds defaultWorkerTimeout(600);

/// Everything that tells one kind of run from another.
struct RunPlan {
    std::vector<Target> targets; ///< Each suite on each install, already staged.
    Selection selection;
    int workers = 1;
    std::optional<qint64> memoryLimit; ///< In bytes. Classes wait while their remembered peaks don't fit.
    int rounds = 1;                    ///< How often the selection is run.
    bool untilFailure = false;         ///< A round starts only once all before it have ended green.
    std::optional<std::chrono::milliseconds> classTimeout;
    std::chrono::milliseconds discoveryTimeout = defaultWorkerTimeout;
    int crashRetries = 0;
    bool ignoreCollections = false;
    bool findsSources = false;    ///< Discovery also tells each scenario's file and line.
    bool guardsBuild = false;     ///< The run is red if a build or its mods change while it runs.
    bool waitForDebugger = false; ///< Each worker announces its process id and waits; no timeout applies.
    bool captureLogs = false;     ///< Fills ClassEnd::logText before a green class's scratch goes.
    bool singleScenario = false;  ///< The run does not start unless exactly one scenario is selected.
    QString saveCopy;             ///< Where to copy the world save that a class leaves.
    HostStarter startHost = startDotnetHost;
};

} // namespace atlas
