#pragma once

#include <QString>

#include <optional>

namespace atlas {

/// The bytes that new workers can use without swapping: the least that the machine and each of this process's
/// control groups have left. Cached files count as free. `root` is as for controlGroupFolders().
std::optional<qint64> availableMemory(const QString& root = {});

} // namespace atlas
