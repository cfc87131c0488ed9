#include "gui/history/trend_lines.h"

#include <algorithm>

namespace atlas::gui {
namespace {

TrendLines::Point totalOf(const RecordedRun& recorded, size_t install, int run) {
    const auto failsUnknown = [install](const RecordedScenario& scenario) {
        return scenario.results[install].outcome == Outcome::Failed &&
               scenario.results[install].known.isEmpty();
    };
    const bool failed = recorded.counts(install).failed > 0 || !recorded.installs[install].problem.isEmpty();
    return {run, failed ? Outcome::Failed : Outcome::Passed,
            recorded.partial ? std::nullopt : std::optional(toSeconds(recorded.duration(install))),
            failed && recorded.installs[install].problem.isEmpty() &&
                std::ranges::none_of(recorded.scenarios, failsUnknown)};
}

std::optional<double> valueOf(const TrendPoint& point, const QString& metric) {
    if (!metric.isEmpty())
        return point.metrics.contains(metric) ? std::optional(point.metrics[metric]) : std::nullopt;
    return point.duration && point.outcome != Outcome::Skipped ? std::optional(toSeconds(*point.duration))
                                                               : std::nullopt;
}

} // namespace

TrendLines::TrendLines(const Trends& trends, int scenario, const QString& metric)
    : byInstall(size_t(trends.installs.size())), outcomes(trends.runs.size()) {
    for (int run = 0; scenario < 0 && run < int(trends.runs.size()); ++run) {
        const RecordedRun& recorded = trends.runs[run];
        outcomes[run] = recorded.green ? Outcome::Passed : Outcome::Failed;
        for (size_t install = 0; install < recorded.installs.size(); ++install)
            byInstall[trends.installs.indexOf(recorded.installs[install].name)].push_back(
                totalOf(recorded, install, run));
    }
    for (size_t install = 0; scenario >= 0 && install < byInstall.size(); ++install) {
        for (const TrendPoint& point : trends.scenarios[scenario].series[install].points) {
            byInstall[install].push_back(
                {point.run, point.outcome, valueOf(point, metric), !trends.resultAt(point).known.isEmpty()});
            std::optional<Outcome>& worst = outcomes[point.run];
            if (!worst || worst == Outcome::Skipped || point.outcome == Outcome::Failed)
                worst = point.outcome;
        }
    }
}

const TrendLines::Point* TrendLines::pointAt(int run, int install) const {
    const std::vector<Point>& points = byInstall[size_t(install)];
    const auto found = std::ranges::lower_bound(points, run, {}, &Point::run);
    return found != points.end() && found->run == run ? &*found : nullptr;
}

} // namespace atlas::gui
