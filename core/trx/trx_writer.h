#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

namespace atlas {

/// Writes a TRX file, whole or not at all. A report without results is written as a failed run, unless it
/// has a shard and no runError: that is a shard which the others left empty.
Status writeTrx(const Report& report, const QString& path);

} // namespace atlas
