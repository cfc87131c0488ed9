#include "core/history/trends.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>
#include <span>

namespace atlas {
namespace {

/// Gives imported scenarios their full names, where just one name of the store ends as theirs does.
void lengthenShortNames(std::vector<RecordedRun>& runs) {
    if (std::ranges::none_of(runs, &RecordedRun::shortNames))
        return;
    QSet<QString> shortNames;
    QSet<QString> fullNames;
    for (const RecordedRun& run : runs) {
        for (const RecordedScenario& scenario : run.scenarios)
            (run.shortNames ? shortNames : fullNames).insert(scenario.name);
    }
    QHash<QStringView, QStringList> endingIn;
    for (const QString& name : shortNames) {
        if (!fullNames.contains(name))
            endingIn.insert(name, {});
    }
    for (const QString& name : fullNames) {
        constexpr int maxNamespaceDepth = 50;
        qsizetype dot = -1;
        for (int depth = 0; depth < maxNamespaceDepth && (dot = name.indexOf('.', dot + 1)) >= 0; ++depth) {
            if (const auto known = endingIn.find(QStringView(name).mid(dot + 1)); known != endingIn.end())
                *known += name;
        }
    }
    for (RecordedRun& run : runs) {
        if (!run.shortNames)
            continue;
        for (RecordedScenario& scenario : run.scenarios) {
            if (const QStringList candidates = endingIn.value(scenario.name); candidates.size() == 1)
                scenario.name = candidates.front();
        }
    }
}

int countFlips(std::span<const TrendPoint> points, const std::vector<RecordedRun>& runs) {
    int flips = 0;
    int unexplainedChanges = 0;
    QHash<QStringView, Outcome> latestByInputs;
    for (const TrendPoint& point : points.last(std::min<size_t>(points.size(), flipWindow))) {
        if (point.outcome == Outcome::Skipped)
            continue;
        const QString& inputs = runs[size_t(point.run)].installs[size_t(point.install)].inputs;
        if (latestByInputs.value(inputs, point.outcome) != point.outcome)
            ++(inputs.isEmpty() ? unexplainedChanges : flips);
        latestByInputs.insert(inputs, point.outcome);
    }
    return flips + (unexplainedChanges >= 2 ? unexplainedChanges : 0);
}

void addPoints(Trends& trends, int index, QHash<QString, size_t>& rows) {
    const RecordedRun& run = trends.runs[size_t(index)];
    std::vector<size_t> columns;
    for (const RecordedInstall& install : run.installs)
        columns.push_back(size_t(trends.installs.indexOf(install.name)));
    for (const RecordedScenario& scenario : run.scenarios) {
        auto row = rows.constFind(scenario.name);
        if (row == rows.constEnd()) {
            row = rows.insert(scenario.name, trends.scenarios.size());
            trends.scenarios.push_back(
                {scenario.name, std::vector<TrendSeries>(size_t(trends.installs.size()))});
        }
        for (size_t at = 0; at < columns.size(); ++at) {
            if (const RecordedResult& result = scenario.results[at]; result.outcome)
                trends.scenarios[*row].series[columns[at]].points.push_back(
                    {index, *result.outcome, result.duration, result.metrics, result.rows,
                     int(&scenario - run.scenarios.data()), int(at)});
        }
    }
}

/// A run without inputs may be from a writer that did not know of partial runs. It is taken for one if it has
/// fewer than half the scenarios of both an earlier and a later run.
void markUndeclaredPartialRuns(std::vector<RecordedRun>& runs) {
    std::vector<size_t> mostFrom(runs.size() + 1);
    for (size_t at = runs.size(); at > 0; --at)
        mostFrom[at - 1] = std::max(mostFrom[at], runs[at - 1].scenarios.size());
    size_t mostBefore = 0;
    for (size_t at = 0; at < runs.size(); ++at) {
        RecordedRun& run = runs[at];
        if (std::ranges::all_of(run.installs, &QString::isEmpty, &RecordedInstall::inputs) &&
            2 * run.scenarios.size() < std::min(mostBefore, mostFrom[at + 1]))
            run.partial = true;
        mostBefore = std::max(mostBefore, run.scenarios.size());
    }
}

Trends trendsOf(const QString& lane, std::vector<RecordedRun> runs) {
    markUndeclaredPartialRuns(runs);
    Trends trends{lane, std::move(runs)};
    for (auto run = trends.runs.rbegin(); run != trends.runs.rend(); ++run) {
        for (const RecordedInstall& install : run->installs)
            trends.installs += install.name;
    }
    trends.installs.removeDuplicates();
    QHash<QString, size_t> rows;
    for (int index = 0; index < int(trends.runs.size()); ++index)
        addPoints(trends, index, rows);
    for (ScenarioTrend& scenario : trends.scenarios) {
        for (TrendSeries& series : scenario.series)
            series.flips = countFlips(series.points, trends.runs);
    }
    std::ranges::sort(trends.scenarios, {}, &ScenarioTrend::name);
    return trends;
}

} // namespace

bool ScenarioTrend::flips() const {
    return std::ranges::any_of(series, [](const TrendSeries& one) { return one.flips > 0; });
}

QStringList ScenarioTrend::metricKeys() const {
    Metrics all;
    for (const TrendSeries& one : series) {
        for (const TrendPoint& point : one.points) {
            for (const auto& [key, value] : point.metrics.asKeyValueRange())
                all[key] = value;
        }
    }
    return all.keys();
}

const RecordedResult& Trends::resultAt(const TrendPoint& point) const {
    return runs[size_t(point.run)].scenarios[size_t(point.scenario)].results[size_t(point.install)];
}

std::vector<Trends> trendsByLane(std::vector<RecordedRun> runs) {
    lengthenShortNames(runs);
    std::map<QString, std::vector<RecordedRun>> byLane;
    for (RecordedRun& run : runs)
        byLane[run.lane].push_back(std::move(run));
    std::vector<Trends> lanes;
    for (auto& [lane, itsRuns] : byLane)
        lanes.insert(lane == defaultLane ? lanes.begin() : lanes.end(), trendsOf(lane, std::move(itsRuns)));
    return lanes;
}

} // namespace atlas
