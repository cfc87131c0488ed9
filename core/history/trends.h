#pragma once

#include "core/history/history.h"

#include <QStringList>

namespace atlas {

struct TrendPoint {
    int run = 0; ///< An index into Trends::runs.
    Outcome outcome = Outcome::Failed;
    std::optional<Duration> duration;
    Metrics metrics;
    std::optional<Counts> rows;
    int scenario = 0; ///< An index into that run's scenarios.
    int install = 0;  ///< An index into that run's installs.
};

/// One scenario on one install.
struct TrendSeries {
    std::vector<TrendPoint> points; ///< Oldest first; none for a run that lacked it.
    int flips = 0;                  ///< Among its last `flipWindow` points.
};

/// A flip is a change between pass and fail on the same inputs. Among runs that do not say what their inputs
/// were, one change is taken for a break or a fix, and two or more for flips.
constexpr int flipWindow = 30;

struct ScenarioTrend {
    QString name;
    std::vector<TrendSeries> series; ///< By Trends::installs.

    /// It has flipped on some install.
    bool flips() const;
    /// The keys that any point has, sorted.
    QStringList metricKeys() const;
};

/// One lane, turned from runs into series.
struct Trends {
    QString lane;
    std::vector<RecordedRun> runs;        ///< Oldest first.
    QStringList installs;                 ///< Those of the latest run first.
    std::vector<ScenarioTrend> scenarios; ///< Sorted by name.

    const RecordedResult& resultAt(const TrendPoint& point) const;
};

/// By lane: the default lane, then the others by name. Takes runs oldest first, as readRuns gives them.
/// An imported `Class.Method` joins the one full name that ends so.
std::vector<Trends> trendsByLane(std::vector<RecordedRun> runs);

} // namespace atlas
