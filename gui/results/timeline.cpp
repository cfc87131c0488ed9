#include "gui/results/timeline.h"

#include "core/base/text.h"

namespace atlas::gui {
namespace {

void addSpan(Timeline::Bar& bar, const TestResult& result, Timestamp runStart) {
    constexpr std::chrono::milliseconds unseenGap(15);
    const Duration to = std::max(bar.startedAt, result.end.value_or(now()) - runStart);
    const Timeline::Span span{std::max(bar.startedAt, to - result.duration.value_or(Duration())), to,
                              result.outcome == Outcome::Failed};
    if (!bar.scenarios.empty() && bar.scenarios.back().failed == span.failed &&
        span.from - bar.scenarios.back().to < unseenGap)
        bar.scenarios.back().to = span.to;
    else
        bar.scenarios.push_back(span);
}

QString labelOfAttempt(const RunState& run, const AttemptId& id) {
    QString label = shortClassName(id.className);
    if (run.installNames().size() > 1)
        label += " \u00B7 " + run.target(id.target).installName;
    if (id.tryNumber > 1)
        label += " #" + QString::number(id.tryNumber);
    return visibleLine(label);
}

Duration ticksFrom(const JsonInput& json) {
    return Duration(json.get<qint64>());
}

} // namespace

void Timeline::follow(const RunState& run, const std::vector<RunEvent>& events) {
    start_ = run.start();
    lanes_ = run.workers();
    for (const RunEvent& event : events) {
        const AttemptId* id = attemptOf(event);
        if (const auto* started = std::get_if<ClassStarted>(&event); started != nullptr && started->slot) {
            open_.insert(*id, {bars_.size()});
            bars_.push_back({labelOfAttempt(run, *id), id->className, *started->slot, started->at});
        }
        if (id != nullptr && open_.contains(*id))
            follow(run, run.attempt(*id));
    }
    if (run.hasFinished())
        wallClock_ = run.wallClock();
}

void Timeline::follow(const RunState& run, const Attempt& attempt) {
    Open& open = open_[attempt.id()];
    Bar& bar = bars_[open.bar];
    for (; open.resultsDrawn < attempt.results.size(); ++open.resultsDrawn)
        addSpan(bar, attempt.results[open.resultsDrawn].test, run.start());
    bar.scenarioTime = attempt.scenarioTime;
    bar.counts = attempt.counts;
    bar.red = attempt.isRed();
    bar.died = attempt.end.death.has_value();
    if (attempt.phase == Attempt::Phase::Ended) {
        bar.endedAt = attempt.end.at;
        open_.remove(attempt.id());
    }
}

Duration Timeline::wallClockOf(const Bar& bar) const {
    return std::max(Duration(), bar.endedAt.value_or(wallClock()) - bar.startedAt);
}

Duration Timeline::classTime() const {
    Duration sum{};
    for (const Bar& bar : bars_)
        sum += wallClockOf(bar);
    return sum;
}

Json Timeline::toJson() const {
    Json bars = Json::array();
    for (const Bar& bar : bars_) {
        Json spans = Json::array();
        for (const Span& span : bar.scenarios)
            spans.push_back(Json::array({span.from.count(), span.to.count(), span.failed}));
        bars.push_back({{"label", bar.label},
                        {"class", bar.className},
                        {"slot", bar.slot},
                        {"from", bar.startedAt.count()},
                        {"to", (bar.startedAt + wallClockOf(bar)).count()},
                        {"scenarioTime", bar.scenarioTime.count()},
                        {"passed", bar.counts.passed},
                        {"failed", bar.counts.failed},
                        {"skipped", bar.counts.skipped},
                        {"red", bar.red},
                        {"died", bar.died},
                        {"spans", spans}});
    }
    return {{"lanes", lanes_}, {"wallClock", wallClock().count()}, {"bars", bars}};
}

Timeline Timeline::fromJson(const JsonInput& json) {
    Timeline timeline;
    timeline.lanes_ = json.at("lanes").get<int>();
    timeline.wallClock_ = ticksFrom(json.at("wallClock"));
    for (const JsonInput& entry : json.at("bars")) {
        Bar& bar = timeline.bars_.emplace_back(Bar{
            entry.at("label").get<QString>(),
            entry.at("class").get<QString>(),
            entry.at("slot").get<int>(),
            ticksFrom(entry.at("from")),
            ticksFrom(entry.at("to")),
            ticksFrom(entry.at("scenarioTime")),
            {entry.at("passed").get<int>(), entry.at("failed").get<int>(), entry.at("skipped").get<int>()},
            entry.at("red").get<bool>(),
            entry.at("died").get<bool>()});
        for (const JsonInput& span : entry.at("spans"))
            bar.scenarios.push_back({ticksFrom(span.at(0)), ticksFrom(span.at(1)), span.at(2).get<bool>()});
    }
    return timeline;
}

} // namespace atlas::gui
