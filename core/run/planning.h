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

/// By target. They must all be known.
std::vector<const Suite*> suitesOf(const RunPlan& plan);

/// A job for each class that has selected scenarios, weighed by what is known of it.
std::vector<WorkerJob> jobForEachClass(const RunPlan& plan, const Target& target,
                                       const std::vector<int>& selected);

/// Those jobs as they are, or joined into one if the target's classes share a process.
std::vector<WorkerJob> groupedByProcess(const Target& target, std::vector<WorkerJob> jobs);

/// Selects from the targets' suites, which must all be known, and makes the jobs.
Expected<PlannedJobs> planJobs(const RunPlan& plan);

} // namespace atlas
