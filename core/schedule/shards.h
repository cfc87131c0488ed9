#pragma once

#include "core/suite/selection.h"

namespace atlas {

/// The shard, from 1, of each class of `sizes`: the heaviest first, each to the lightest shard so far.
QMap<QString, int> dealClasses(const QHash<QString, int>& sizes, const ClassTimes& timings, int shards);

/// For Shard::split.
QString splitHash(const QMap<QString, int>& dealt);

} // namespace atlas
