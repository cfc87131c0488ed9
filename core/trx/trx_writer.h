#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

namespace atlas {

/// Writes a TRX file, whole or not at all. A run that was aborted or ran nothing, and has no failed result,
/// gets one named "(run aborted)", which readTrx leaves out again.
Status writeTrx(const Report& report, const QString& path);

} // namespace atlas
