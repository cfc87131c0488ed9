#pragma once

#include "core/run/job_queue.h"
#include "core/select/selection.h"

namespace atlas {

/// Which of a worker's own test cases to run, by position, each with its scenario in the run's suite.
///
/// Theory data may differ between processes, as a GUID or a time does. Where a whole method is selected, all
/// of the worker's rows run, and those beyond the expected number are scenario -1. Where only some rows are,
/// an unknown row stands in for a missing one only if the selection chooses it too, and no more rows than are
/// missing. A selected row that is left over gets no case, and later fails as not run.
QMap<int, int> matchCases(const Suite& suite, const std::vector<PlannedClass>& classes,
                          const Selection& selection, const Suite& workerCases);

} // namespace atlas
