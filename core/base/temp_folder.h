#pragma once

#include "core/base/files.h"

#include <QDir>

namespace atlas {

/// The temp folder's absolute path, even if it is missing. QDir::tempPath() is empty then, and what was meant
/// for the temp folder would go into the current one.
inline QString tempFolder() {
    const QString found = QDir::tempPath();
    return absolutePath(found.isEmpty() ? qEnvironmentVariable("TMPDIR", "/tmp") : found);
}

} // namespace atlas
