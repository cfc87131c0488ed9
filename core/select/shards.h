#pragma once

#include "core/select/class_costs.h"
#include "core/suite/suite.h"

#include <QMap>

namespace atlas {

/// The shard, from 1, of each class of `sizes`: the heaviest first, each to the lightest shard so far.
QMap<QString, int> dealClasses(const QHash<QString, int>& sizes, const ClassTimes& timings, int shards);

/// Leaves in `selected` (by suite, the indices of scenarios) only the classes that fall to `shard`. Returns
/// the shard with its Shard::split, on which only runs with the same selection and the same deal agree.
Shard keepShard(std::vector<std::vector<int>>& selected, const std::vector<const Suite*>& suites, Shard shard,
                const Timings& timings);

} // namespace atlas
