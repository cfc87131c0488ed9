#pragma once

#include "core/base/expected.h"
#include "gui/results/snapshot.h"

namespace atlas::gui {

/// Empty without the file, or when it is damaged or of another version.
Snapshot readSnapshot(const QString& path);
Status writeSnapshot(const Snapshot& snapshot, const QString& path);

} // namespace atlas::gui
