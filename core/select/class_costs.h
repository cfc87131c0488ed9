#pragma once

#include "core/results/report.h"

#include <QHash>

namespace atlas {

/// Wall clocks by class name.
using ClassTimes = QHash<QString, Duration>;

/// The class times that reports give. Each is the span from a class's first start to its last end, which
/// includes its boots.
class Timings {
public:
    /// A class that is known already keeps the longer time.
    void add(const Report& report);
    /// Those of one suite. Where no report names that suite, as after a renaming, those of all suites.
    ClassTimes of(const QString& suiteName) const;

private:
    QHash<QString, ClassTimes> bySuite_; ///< By case-folded name; all classes together under the empty one.
};

/// What the classes of one assembly took in earlier runs on this machine.
struct ClassCosts {
    ClassTimes times;
    QHash<QString, qint64> peaks; ///< The most memory that the class's worker held, in bytes.
};

/// From this user's cache; empty when that is missing or damaged.
ClassCosts rememberedCosts(const QString& assembly);
/// Adds to the cache. A failure only costs speed, so it is not reported.
void rememberCosts(const QString& assembly, const ClassCosts& costs);

/// A weight for each class of `sizes` (its number of scenarios): its time if known, else the time that
/// the known ones take for as many scenarios. In whole numbers, so that every machine agrees.
QHash<QString, qint64> classWeights(const QHash<QString, int>& sizes, const ClassTimes& times);

} // namespace atlas
