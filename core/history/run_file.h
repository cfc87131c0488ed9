#pragma once

#include "core/base/json.h"
#include "core/history/history.h"

namespace atlas {

/// A run as a store keeps it: JSON with one line for each scenario.
QByteArray runFileText(const RecordedRun& run);

Expected<RecordedRun> readRunFile(const QString& path);

/// What the store's files and imported ones have in common. Each throws a std::exception on a bad value.
Timestamp dateFromJson(const JsonInput& date);
std::optional<Duration> durationFromJson(const JsonInput& number, Duration unit);
Metrics metricsFromJson(const JsonInput& object);

} // namespace atlas
