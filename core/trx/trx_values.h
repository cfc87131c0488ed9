#pragma once

#include "core/results/report.h"

#include <string_view>

namespace atlas {

/// A longer one is a fault of its producer, and adding such up could overflow.
constexpr Duration longestDuration = std::chrono::days(366);

/// The largest report that is read or written. It holds a merge of 60 shards that each kept 256 MB of output.
constexpr qint64 maxTrxSize = qint64(16) << 30;

/// A .NET TimeSpan, `[d.]hh:mm:ss[.f]`; nothing if it is not one, or is 366 days or more.
std::optional<Duration> parseTimeSpan(std::string_view text);
QString formatTimeSpan(Duration duration);

/// An ISO 8601 date, or date and time, which is UTC unless it has a zone; nothing if it is not one.
std::optional<Timestamp> parseTimestamp(const QString& text);
/// In UTC, with seven decimals and the zone.
QString formatTimestamp(Timestamp time);

/// What one of TRX's outcome words, in any letter case, counts as. No word at all is a failure.
Outcome parseTrxOutcome(std::string_view word);

/// The `name` of a TestRun, which is where a report says which shard it is.
QString trxRunName(const std::optional<Shard>& shard);
std::optional<Shard> shardInRunName(const QString& name);

} // namespace atlas
