#pragma once

#include "app/command.h"

namespace atlas {

/// Blocks until a game version is an install's folder, with progress on stderr unless it is cached.
/// It has StopSignals of its own, so no other may be alive.
Expected<QString> fetchInstall(const QString& version, Console& console);

} // namespace atlas
