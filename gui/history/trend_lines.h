#pragma once

#include "core/history/trends.h"

namespace atlas::gui {

/// What a chart shows of a lane.
struct TrendLines {
    struct Point {
        int run = 0;
        Outcome outcome = Outcome::Passed;
        std::optional<double> value; ///< Nothing for a result that is not drawn on the line.
        bool known = false;          ///< It fails, but only as a known divergence.
    };

    TrendLines() = default;
    /// A scenario's metric, or with an empty key its seconds. Scenario -1 gives each run's total time, except
    /// that of a partial run, which does not compare with the others.
    TrendLines(const Trends& trends, int scenario, const QString& metric);

    const Point* pointAt(int run, int install) const;

    std::vector<std::vector<Point>> byInstall;
    /// By run: its verdict, or for a scenario its worst outcome there.
    std::vector<std::optional<Outcome>> outcomes;
};

} // namespace atlas::gui
