#pragma once

#include <cmath>
#include <initializer_list>

namespace atlas::gui {

/// The least of 1, 2 or 5 times a power of ten that covers a positive `range` in at most `steps`.
inline double roundStep(double range, int steps) {
    const double least = range / steps;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

} // namespace atlas::gui
