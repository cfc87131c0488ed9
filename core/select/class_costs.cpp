#include "core/select/class_costs.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/product.h"

#include <QCryptographicHash>

namespace atlas {
namespace {

constexpr std::chrono::milliseconds longestCredibleClass = std::chrono::days(30);
constexpr qint64 largestCrediblePeak = qint64(1) << 44;

QString costsFile(const QString& assembly) {
    const QByteArray key = QCryptographicHash::hash(assembly.toUtf8(), QCryptographicHash::Sha1).toHex();
    return userCacheFolder() + "/class-costs/" + key + ".json";
}

/// A whole number of the cache that is no more than `most`.
std::optional<qint64> credible(const JsonInput& entry, const char* key, qint64 most) {
    const auto value = entry.find(key);
    if (value == entry.end() || !value->is_number_unsigned() || value->get<quint64>() > quint64(most))
        return std::nullopt;
    return value->get<qint64>();
}

} // namespace

void Timings::add(const Report& report) {
    struct Span {
        Timestamp start = Timestamp::max();
        Timestamp end = Timestamp::min();
        Duration sum{};
    };
    QHash<std::pair<QString, QString>, Span> spans;
    for (const TestResult& result : report.results) {
        Span& span = spans[{result.assembly, result.className}];
        span.sum +=
            std::clamp<Duration>(result.duration.value_or(Duration()), Duration(), longestCredibleClass);
        if (result.start && result.end) {
            span.start = std::min(span.start, *result.start);
            span.end = std::max(span.end, *result.end);
        }
    }
    for (const auto& [key, span] : spans.asKeyValueRange()) {
        const Duration stretch = span.start < span.end ? span.end - span.start : Duration();
        for (const QString& suite : {suiteName(key.first).toCaseFolded(), QString()}) {
            Duration& time = bySuite_[suite][key.second];
            time = std::min<Duration>(std::max({time, span.sum, stretch}), longestCredibleClass);
        }
    }
}

ClassTimes Timings::of(const QString& suiteName) const {
    return bySuite_.value(suiteName.toCaseFolded(), bySuite_.value(QString()));
}

ClassCosts rememberedCosts(const QString& assembly) {
    ClassCosts costs;
    const auto json = readJsonFile(costsFile(assembly));
    if (!json || !json->is_object())
        return costs;
    for (const auto& [key, entry] : json->items()) {
        const QString name = QString::fromStdString(key);
        if (const auto time = credible(entry, "ms", longestCredibleClass.count()))
            costs.times[name] = std::chrono::milliseconds(*time);
        if (const auto peak = credible(entry, "peakBytes", largestCrediblePeak))
            costs.peaks[name] = *peak;
    }
    return costs;
}

void rememberCosts(const QString& assembly, const ClassCosts& costs) {
    ClassCosts merged = rememberedCosts(assembly);
    merged.times.insert(costs.times);
    merged.peaks.insert(costs.peaks);
    JsonInput json;
    for (const auto& [name, time] : merged.times.asKeyValueRange())
        json[name.toStdString()]["ms"] = toMilliseconds(time);
    for (const auto& [name, peak] : merged.peaks.asKeyValueRange())
        json[name.toStdString()]["peakBytes"] = peak;
    std::ignore = writeFile(costsFile(assembly), QByteArray::fromStdString(json.dump()));
}

QHash<QString, qint64> classWeights(const QHash<QString, int>& sizes, const ClassTimes& times) {
    QHash<QString, qint64> weights;
    qint64 knownTime = 0;
    qint64 knownScenarios = 0;
    for (const auto& [name, size] : sizes.asKeyValueRange()) {
        if (times.contains(name)) {
            knownTime += weights[name] = std::max<qint64>(1, toMilliseconds(times[name]));
            knownScenarios += size;
        }
    }
    const qint64 perScenario = std::max<qint64>(1, knownTime / std::max<qint64>(1, knownScenarios));
    for (const auto& [name, size] : sizes.asKeyValueRange()) {
        if (!weights.contains(name))
            weights[name] = size * perScenario;
    }
    return weights;
}

} // namespace atlas
