#include "gui/timing/timeline.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace atlas::gui {
namespace {

void addSpan(Timeline::Bar& bar, const TestResult& result, Timestamp runStart) {
    constexpr std::chrono::milliseconds unseenGap(15);
    const Duration duration = result.duration.value_or(Duration());
    bar.run.scenarioTime += duration;
    bar.run.counts.add(result.outcome);
    const Duration to = std::max(bar.run.startedAt, result.end.value_or(now()) - runStart);
    const Timeline::Span span{std::max(bar.run.startedAt, to - duration), to,
                              result.outcome == Outcome::Failed};
    if (!bar.scenarios.empty() && bar.scenarios.back().failed == span.failed &&
        span.from - bar.scenarios.back().to < unseenGap)
        bar.scenarios.back().to = span.to;
    else
        bar.scenarios.push_back(span);
}

} // namespace

Timeline::Timeline(QStringList installs) : installs_(std::move(installs)), start_(now()) {}

void Timeline::observe(const RunEvent& event) {
    std::visit(
        Overloaded{[this](const RunStarted& started) { lanes_ = started.workers; },
                   [this](const ClassStarted& started) {
                       if (started.lane < 0)
                           return;
                       QString label = shortClassName(started.id.name);
                       if (!installs_.isEmpty())
                           label += " \u00B7 " + installs_.value(started.id.target);
                       if (started.attempt > 1)
                           label += " #" + QString::number(started.attempt);
                       lanes_ = std::max(lanes_, started.lane + 1);
                       open_.insert({started.id.target, started.id.name}, bars_.size());
                       bars_.push_back({visibleLine(label),
                                        {.id = started.id, .lane = started.lane, .startedAt = started.at}});
                   },
                   [this](const TestFinished& finished) {
                       const auto bar = open_.constFind({finished.id.target, finished.id.name});
                       if (bar != open_.cend())
                           addSpan(bars_[*bar], finished.result, start_);
                   },
                   [this](const ClassFinished& finished) {
                       const auto bar = open_.constFind({finished.run.id.target, finished.run.id.name});
                       if (bar == open_.cend())
                           return;
                       bars_[*bar].run = finished.run;
                       bars_[*bar].finished = true;
                       open_.erase(bar);
                   },
                   [](const auto&) {}},
        event);
}

Duration Timeline::wallClock() const {
    return wallClock_.value_or(now() - start_);
}

Duration Timeline::wallClockOf(const Bar& bar) const {
    return bar.finished ? bar.run.wallClock : std::max(Duration(), wallClock() - bar.run.startedAt);
}

} // namespace atlas::gui
