#include "core/schedule/shards.h"

#include "core/schedule/class_times.h"

#include <algorithm>
#include <queue>

namespace atlas {

Expected<Shard> parseShard(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    if (shard.index < 1 || shard.index > shard.count)
        return Error{QString("--shard takes K/N with K from 1 to N, such as 2/4, not '%1'").arg(text)};
    return shard;
}

QSet<QString> classesInShard(const QHash<QString, int>& sizes, const ClassTimes& timings, Shard shard) {
    const QHash<QString, qint64> weights = classWeights(sizes, timings);
    QStringList names = sizes.keys();
    std::sort(names.begin(), names.end(), [&weights](const QString& a, const QString& b) {
        return weights[a] != weights[b] ? weights[a] > weights[b] : a < b;
    });
    using Load = std::pair<qint64, int>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
    for (int index = 1; index <= std::min<qsizetype>(shard.count, names.size()); ++index)
        lightest.emplace(0, index);
    QSet<QString> kept;
    for (const QString& name : names) {
        const auto [load, index] = lightest.top();
        lightest.pop();
        lightest.emplace(load + weights[name], index);
        if (index == shard.index)
            kept.insert(name);
    }
    return kept;
}

} // namespace atlas
