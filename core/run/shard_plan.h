#pragma once

#include "core/run/plan.h"

namespace atlas {

struct ShardPlan {
    int shards = 1;
    QStringList overBudget; ///< The classes that take longer than the budget by themselves, sorted.
};

/// The fewest shards of which each ends within `budget` on the plan's workers, by the selection's timings.
/// A shard that holds a class over the budget may take as long as that class. The suites must be known.
Expected<ShardPlan> planShards(const RunPlan& plan, Duration budget);

} // namespace atlas
