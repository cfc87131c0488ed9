#include "core/select/shards.h"

#include <QCryptographicHash>

#include <algorithm>
#include <queue>

namespace atlas {

QMap<QString, int> dealClasses(const QHash<QString, int>& sizes, const ClassTimes& timings, int shards) {
    const QHash<QString, qint64> weights = classWeights(sizes, timings);
    QStringList names = sizes.keys();
    std::sort(names.begin(), names.end(), [&weights](const QString& a, const QString& b) {
        return weights[a] != weights[b] ? weights[a] > weights[b] : a < b;
    });
    using Load = std::pair<qint64, int>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
    for (int index = 1; index <= std::min<qsizetype>(shards, names.size()); ++index)
        lightest.emplace(0, index);
    QMap<QString, int> dealt;
    for (const QString& name : names) {
        const auto [load, index] = lightest.top();
        lightest.pop();
        lightest.emplace(load + weights[name], index);
        dealt[name] = index;
    }
    return dealt;
}

ClassPack::ClassPack(const std::vector<std::vector<int>>& selected, const std::vector<const Suite*>& suites,
                     const Timings& timings) {
    for (size_t at = 0; at < suites.size(); ++at) {
        const ClassTimes known = timings.of(suites[at]->name);
        for (const int index : selected[at]) {
            const QString& className = suites[at]->scenarios[size_t(index)].className;
            const QString key = keyOf(*suites[at], className);
            if (sizes_[key]++ == 0 && known.contains(className))
                times_[key] = known[className];
        }
    }
}

Shard keepShard(std::vector<std::vector<int>>& selected, const std::vector<const Suite*>& suites, Shard shard,
                const Timings& timings) {
    const QMap<QString, int> dealt = ClassPack(selected, suites, timings).deal(shard.count);
    QCryptographicHash split(QCryptographicHash::Sha1);
    for (size_t at = 0; at < suites.size(); ++at) {
        std::vector<int> kept;
        for (const int index : selected[at]) {
            const Scenario& scenario = suites[at]->scenarios[size_t(index)];
            const QString key = ClassPack::keyOf(*suites[at], scenario.className);
            // The hash takes a row's place and not its name, which may differ on each machine.
            split.addData((key + scenario.method + QString(" %1 %2\n").arg(index).arg(dealt[key])).toUtf8());
            if (dealt[key] == shard.index)
                kept.push_back(index);
        }
        selected[at] = std::move(kept);
    }
    shard.split = split.result().toHex().left(8);
    return shard;
}

} // namespace atlas
