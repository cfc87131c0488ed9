#pragma once

#include "app/command.h"

namespace atlas {

struct FetchedInstall {
    QString folder;
    std::optional<ExitCode> stopped; ///< Set in place of the folder after SIGINT or SIGTERM.
};

/// Blocks until a game version is an install's folder, with progress on stderr unless it is cached.
/// It has StopSignals of its own, so no other may be alive.
Expected<FetchedInstall> fetchInstall(const QString& version, Console& console);

} // namespace atlas
