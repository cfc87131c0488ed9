#pragma once

#include "core/base/expected.h"
#include "core/installs/fetcher/fetch_limits.h"

#include <functional>

namespace atlas {

/// Unpacks a .tar.gz or .zip into the new folder `into`, and writes nothing outside it. Returns the install:
/// `into`, or the folder that the archive wraps its files in. No link leads out of that.
/// `progress` is told how many bytes of the archive have been read.
Expected<QString> unpackInstall(const QString& archive, const QString& into, const FetchLimits& limits,
                                const std::function<void(qint64)>& progress);

} // namespace atlas
