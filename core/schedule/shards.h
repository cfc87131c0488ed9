#pragma once

#include "core/suite/selection.h"

#include <QSet>

namespace atlas {

/// "K/N", both whole numbers from 1 and K at most N.
Expected<Shard> parseShard(const QString& text);

/// The classes of `sizes` that fall to a shard: the heaviest first, each to the lightest shard so far.
QSet<QString> classesInShard(const QHash<QString, int>& sizes, const ClassTimes& timings, Shard shard);

} // namespace atlas
