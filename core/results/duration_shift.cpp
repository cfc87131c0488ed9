#include "core/results/duration_shift.h"

#include "core/base/text.h"

#include <algorithm>

namespace atlas {

std::optional<double> DurationShift::factor() const {
    const auto [least, most] = std::minmax(baselineMs, otherMs);
    return least == 0 ? std::nullopt : std::optional(double(most) / double(least));
}

QString DurationShift::direction() const {
    return isSlower() ? "slower" : "faster";
}

QString DurationShift::text() const {
    const auto times = factor();
    return (times ? formatDecimal(*times, 1) + "x " : QString()) + direction();
}

std::optional<DurationShift> durationShift(const std::optional<TestResult>& baseline,
                                           const Counts& baselineRows, const std::optional<TestResult>& other,
                                           const Counts& otherRows) {
    constexpr qint64 leastMilliseconds = 500;
    const auto passed = [](const Counts& rows) { return rows.passed > 0 && rows.failed == 0; };
    if (!baseline || !other || !baseline->duration || !other->duration || !passed(baselineRows) ||
        !passed(otherRows))
        return std::nullopt;
    const DurationShift shift{toMilliseconds(*baseline->duration), toMilliseconds(*other->duration)};
    const auto [faster, slower] = std::minmax(shift.baselineMs, shift.otherMs);
    return slower >= 2 * faster && slower - faster >= leastMilliseconds ? std::optional(shift) : std::nullopt;
}

} // namespace atlas
