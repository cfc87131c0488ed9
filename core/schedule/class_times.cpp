#include "core/schedule/class_times.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/product.h"

#include <QCryptographicHash>

namespace atlas {
namespace {

constexpr std::chrono::milliseconds longestCredibleClass = std::chrono::days(30);

QString timesFile(const QString& assembly) {
    const QByteArray key = QCryptographicHash::hash(assembly.toUtf8(), QCryptographicHash::Sha1).toHex();
    return userCacheFolder() + "/class-times/" + key + ".json";
}

} // namespace

ClassTimes classTimesOf(const Report& report) {
    struct Span {
        Timestamp start = Timestamp::max();
        Timestamp end = Timestamp::min();
        Duration sum{};
    };
    QHash<QString, Span> spans;
    for (const TestResult& result : report.results) {
        Span& span = spans[result.className];
        span.sum +=
            std::clamp<Duration>(result.duration.value_or(Duration()), Duration(), longestCredibleClass);
        if (result.start && result.end) {
            span.start = std::min(span.start, *result.start);
            span.end = std::max(span.end, *result.end);
        }
    }
    ClassTimes times;
    for (const auto& [name, span] : spans.asKeyValueRange())
        times[name] =
            std::min<Duration>(std::max(span.sum, span.start < span.end ? span.end - span.start : Duration()),
                               longestCredibleClass);
    return times;
}

ClassTimes rememberedTimes(const QString& assembly) {
    ClassTimes times;
    const auto json = readJsonFile(timesFile(assembly));
    if (!json || !json->is_object())
        return times;
    for (const auto& [name, value] : json->items()) {
        if (value.is_number_unsigned() && value <= longestCredibleClass.count())
            times[QString::fromStdString(name)] = std::chrono::milliseconds(value.get<qint64>());
    }
    return times;
}

void rememberTimes(const QString& assembly, const ClassTimes& times) {
    if (times.isEmpty())
        return;
    ClassTimes merged = rememberedTimes(assembly);
    merged.insert(times);
    JsonInput json;
    for (const auto& [name, time] : merged.asKeyValueRange())
        json[name.toStdString()] = toMilliseconds(time);
    std::ignore = writeFile(timesFile(assembly), QByteArray::fromStdString(json.dump()));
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
