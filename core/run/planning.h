#pragma once

#include "core/run/plan.h"
#include "core/schedule/class_queue.h"

namespace atlas {

struct PlannedJobs {
    std::vector<ClassJob> jobs; ///< By class name, then by target.
    bool emptyShard = false;
    QString split;
};

/// Selects from the targets' suites, which must all be known, and weighs each class.
Expected<PlannedJobs> planJobs(const RunPlan& plan);

} // namespace atlas
