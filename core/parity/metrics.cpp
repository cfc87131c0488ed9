#include "core/parity/metrics.h"

#include <cmath>

namespace atlas {

Metrics parseMetrics(const QString& output, QStringList* unreadable) {
    constexpr QStringView marker = u"ATLAS_METRIC";
    Metrics metrics;
    for (qsizetype at = output.indexOf(marker); at >= 0; at = output.indexOf(marker, at)) {
        const bool startsWord = at == 0 || !(output[at - 1].isLetterOrNumber() || output[at - 1] == '_');
        at += marker.size();
        if (!startsWord || at == output.size() || !output[at].isSpace())
            continue;
        const qsizetype lineFeed = output.indexOf('\n', at);
        const qsizetype end = lineFeed < 0 ? output.size() : lineFeed;
        for (const QString& pair : output.mid(at, end - at).simplified().split(' ')) {
            const qsizetype equals = pair.lastIndexOf('=');
            if (equals <= 0)
                continue;
            bool isNumber = false;
            const double value = QStringView(pair).mid(equals + 1).toDouble(&isNumber);
            if (isNumber && std::isfinite(value))
                metrics[pair.left(equals)] = value;
            else if (unreadable)
                *unreadable += pair;
        }
        at = end;
    }
    return metrics;
}

std::optional<double> ratioToBaseline(std::optional<double> value, std::optional<double> baseline) {
    if (!value || !baseline || *baseline == 0 || !std::isfinite(*value / *baseline))
        return std::nullopt;
    return *value / *baseline;
}

QString formatMetric(double value) {
    const bool longWholePart = std::abs(value) >= 1e5 && std::abs(value) < 1e15;
    return longWholePart ? QString::number(value, 'f', 0) : QString::number(value, 'g', 6);
}

} // namespace atlas
