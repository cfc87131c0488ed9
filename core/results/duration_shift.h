#pragma once

#include "core/results/report.h"

namespace atlas {

/// A notable change in how long a test takes, by the one rule of `diff` and `parity`.
struct DurationShift {
    qint64 baselineMs = 0;
    qint64 otherMs = 0;

    bool isSlower() const { return otherMs > baselineMs; }
    /// The longer time over the shorter, unless that is 0 ms.
    std::optional<double> factor() const;
    /// "slower" or "faster".
    QString direction() const;
    /// "7.3x slower".
    QString text() const;
};

/// A shift is at least twice and 500 ms more, either way, in a test that passed on both sides.
std::optional<DurationShift> durationShift(const std::optional<TestResult>& baseline,
                                           const Counts& baselineRows, const std::optional<TestResult>& other,
                                           const Counts& otherRows);

} // namespace atlas
