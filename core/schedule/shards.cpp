#include "core/schedule/shards.h"

#include "core/schedule/class_times.h"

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

QString splitHash(const QMap<QString, int>& dealt) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const auto& [name, index] : dealt.asKeyValueRange())
        hash.addData((name + ' ' + QString::number(index) + '\n').toUtf8());
    return hash.result().toHex().left(8);
}

} // namespace atlas
