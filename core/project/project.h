#pragma once

#include "core/background/settle_watcher.h"

#include <QStringList>

namespace atlas {

/// The C# and project files of these projects and of those that they reference. Blocks.
WatchedPaths sourcesOf(QStringList projects);

} // namespace atlas
