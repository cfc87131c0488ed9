#pragma once

#include <QMap>
#include <QString>

namespace atlas {

using Metrics = QMap<QString, double>;

/// The `key=number` pairs after ATLAS_METRIC on the lines of a scenario's output. A key's last value wins.
Metrics parseMetrics(const QString& output);

/// Up to six significant digits, the same in every locale.
QString formatMetric(double value);

} // namespace atlas
