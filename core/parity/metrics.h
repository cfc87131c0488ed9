#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace atlas {

using Metrics = QMap<QString, double>;

/// The `key=number` pairs after ATLAS_METRIC on the lines of a scenario's output. A key's last value wins.
/// Pairs whose value is no finite number are added to `unreadable`.
Metrics parseMetrics(const QString& output, QStringList* unreadable = nullptr);

/// Nothing without both values, or from a baseline of zero.
std::optional<double> ratioToBaseline(std::optional<double> value, std::optional<double> baseline);

/// Six significant digits, or a longer whole part in full; the same in every locale.
QString formatMetric(double value);

} // namespace atlas
