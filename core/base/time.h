#pragma once

#include <QtGlobal>

#include <chrono>

namespace atlas {

/// In .NET's ticks of 100 ns, so that a report's times survive a round trip.
using Duration = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;
using Timestamp = std::chrono::time_point<std::chrono::system_clock, Duration>;

inline Timestamp now() {
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

/// Rounded half away from zero.
constexpr qint64 toMilliseconds(Duration duration) {
    constexpr qint64 ticks = Duration(std::chrono::milliseconds(1)).count();
    return duration.count() / ticks + duration.count() % ticks / (ticks / 2);
}

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

} // namespace atlas
