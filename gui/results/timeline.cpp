#include "gui/results/timeline.h"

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
    std::visit(Overloaded{[this](const RunStarted& started) { lanes_ = started.workers; },
                          [this](const ClassStarted& started) {
                              if (!started.slot)
                                  return;
                              QString label = shortClassName(started.id.className);
                              if (!installs_.isEmpty())
                                  label += " \u00B7 " + installs_.value(started.id.target.install);
                              if (started.id.tryNumber > 1)
                                  label += " #" + QString::number(started.id.tryNumber);
                              lanes_ = std::max(lanes_, *started.slot + 1);
                              open_.insert(started.id, bars_.size());
                              bars_.push_back({visibleLine(label),
                                               {.plan = {started.id},
                                                .slot = started.slot,
                                                .startedAt = started.at,
                                                .end = {started.at}}});
                          },
                          [this](const TestFinished& finished) {
                              if (const auto bar = open_.constFind(finished.id); bar != open_.cend())
                                  addSpan(bars_[*bar], finished.result.test, start_);
                          },
                          [this](const RunnerError& error) {
                              if (const auto bar = open_.constFind(error.id); bar != open_.cend())
                                  bars_[*bar].run.errors.push_back(error.failure);
                          },
                          [this](const ClassFinished& finished) {
                              if (!open_.contains(finished.id))
                                  return;
                              Attempt& run = bars_[open_.take(finished.id)].run;
                              run.end = finished.end;
                              run.phase = Attempt::Phase::Ended;
                          },
                          [this](const RunFinished& finished) { wallClock_ = finished.wallClock; },
                          [](const auto&) {}},
               event);
}

Duration Timeline::wallClock() const {
    return wallClock_.value_or(now() - start_);
}

Duration Timeline::wallClockOf(const Bar& bar) const {
    return bar.hasFinished() ? bar.run.wallClock() : std::max(Duration(), wallClock() - bar.run.startedAt);
}

} // namespace atlas::gui
