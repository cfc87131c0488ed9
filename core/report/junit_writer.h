#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

namespace atlas {

/// Writes JUnit XML, one suite for each class, whole or not at all. A run that failed outside its scenarios,
/// or that is empty without being an empty shard, gets a test case with an error.
Status writeJunit(const Report& report, const QString& path);

} // namespace atlas
