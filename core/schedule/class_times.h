#pragma once

#include "core/suite/selection.h"

namespace atlas {

/// Each class's span from its first start to its last end, which includes its boots.
ClassTimes classTimesOf(const Report& report);

/// From this user's cache; empty when that is missing or damaged.
ClassTimes rememberedTimes(const QString& assembly);

/// Adds to the cache. A failure only costs speed, so it is not reported.
void rememberTimes(const QString& assembly, const ClassTimes& times);

/// A weight for each class of `sizes` (its number of scenarios): its time if known, else the time that
/// the known ones take for as many scenarios. In whole numbers, so that every machine agrees.
QHash<QString, qint64> classWeights(const QHash<QString, int>& sizes, const ClassTimes& times);

} // namespace atlas
