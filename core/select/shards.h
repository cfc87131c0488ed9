#pragma once

#include "core/select/class_costs.h"
#include "core/suite/suite.h"

#include <QMap>

namespace atlas {

/// The shard, from 1, of each class of `sizes`: the heaviest first, each to the lightest shard so far.
QMap<QString, int> dealClasses(const QHash<QString, int>& sizes, const ClassTimes& timings, int shards);

/// The selected classes of several suites, ready to be dealt out to shards. A suite that is there for several
/// installs counts once, with the scenarios of all.
class ClassPack {
public:
    /// `selected` holds, by suite, the indices of scenarios.
    ClassPack(const std::vector<std::vector<int>>& selected, const std::vector<const Suite*>& suites,
              const Timings& timings);

    static QString keyOf(const Suite& suite, const QString& className) {
        return className + QChar(0) + suite.name;
    }
    /// By key, in milliseconds if any class's time is known.
    QHash<QString, qint64> weights() const { return classWeights(sizes_, times_); }
    /// By key.
    QMap<QString, int> deal(int shards) const { return dealClasses(sizes_, times_, shards); }

private:
    QHash<QString, int> sizes_;
    ClassTimes times_;
};

/// Leaves in `selected` (by suite, the indices of scenarios) only the classes that fall to `shard`. Returns
/// the shard with its Shard::split, on which only runs with the same selection and the same deal agree.
Shard keepShard(std::vector<std::vector<int>>& selected, const std::vector<const Suite*>& suites, Shard shard,
                const Timings& timings);

} // namespace atlas
