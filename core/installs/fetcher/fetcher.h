#pragma once

#include "core/base/expected.h"
#include "core/installs/fetch_progress.h"
#include "core/installs/fetcher/fetch_limits.h"

#include <functional>

namespace atlas {

using FetchListener = std::function<void(const FetchProgress&)>;

/// Blocks until a version is in the cache, whole. After an error, nothing of it is.
Status fetchIntoCache(const QString& version, const FetchListener& listener, const FetchLimits& limits = {});

} // namespace atlas
