#pragma once

#include "core/results/report.h"

namespace atlas {

/// It has no results, and is not a shard that the others left empty.
bool ranNothing(const Report& report);

/// Why a run is not green whatever its results say: its runError, or that it ran nothing.
std::optional<QString> runFailure(const Report& report);

/// A failed result named "(run aborted)", which stands for a run's error among its tests.
TestResult abortedRunResult(const QString& runError);

} // namespace atlas
