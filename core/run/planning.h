#pragma once

#include "core/run/job_queue.h"
#include "core/run/plan.h"

namespace atlas {

struct PlannedJobs {
    std::vector<WorkerJob> jobs; ///< Those of the first round.
    std::optional<Shard> shard;
    bool emptyShard = false;
    QStringList notices;
};

/// Selects from the targets' suites, which must all be known, and makes the jobs.
Expected<PlannedJobs> planJobs(const RunPlan& plan);

} // namespace atlas
