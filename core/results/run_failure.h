#pragma once

#include "core/results/report.h"

namespace atlas {

/// The report is one shard of two or more, so the other shards may hold all that ran or passed.
bool isPartOfARun(const Report& report);

/// The report has no results, and is not a shard that the others left empty.
bool ranNothing(const Report& report);

/// Why a run is not green whatever its results say: its runError, or that it ran nothing.
std::optional<QString> runFailure(const Report& report);

inline constexpr QStringView abortedRunName = u"(run aborted)";

/// A failed result that stands for the run among its tests, if the run was aborted or ran nothing.
std::optional<TestResult> abortedRunResult(const Report& report);

/// Whether one abortCause has a line that another lacks, apart from stack frames, numbers and paths.
bool hasNewCause(const QString& cause, const QString& earlierCause);

} // namespace atlas
