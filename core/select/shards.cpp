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

Shard keepShard(std::vector<std::vector<int>>& selected, const std::vector<const Suite*>& suites, Shard shard,
                const Timings& timings) {
    const auto keyOf = [](const Suite& suite, int index) {
        return suite.scenarios[size_t(index)].className + QChar(0) + suite.name;
    };
    QHash<QString, int> sizes;
    ClassTimes times;
    // The hash takes places and not names, because theory rows may have other names on each machine.
    QCryptographicHash split(QCryptographicHash::Sha1);
    for (size_t at = 0; at < suites.size(); ++at) {
        const ClassTimes known = timings.of(suites[at]->name);
        for (const int index : selected[at]) {
            const Scenario& scenario = suites[at]->scenarios[size_t(index)];
            const QString key = keyOf(*suites[at], index);
            if (sizes[key]++ == 0 && known.contains(scenario.className))
                times[key] = known[scenario.className];
            split.addData((key + scenario.method + ' ' + QString::number(index) + '\n').toUtf8());
        }
    }
    const QMap<QString, int> dealt = dealClasses(sizes, times, shard.count);
    for (const int index : dealt)
        split.addData(QByteArray::number(index) + ' ');
    for (size_t at = 0; at < suites.size(); ++at)
        std::erase_if(selected[at],
                      [&](int index) { return dealt[keyOf(*suites[at], index)] != shard.index; });
    shard.split = split.result().toHex().left(8);
    return shard;
}

} // namespace atlas
