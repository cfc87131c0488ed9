#include "core/run/progress.h"

#include "core/base/overloaded.h"

namespace atlas {

void Progress::observe(const RunEvent& event) {
    const auto stateOf = [this](const ClassId& id) -> Unfinished& {
        return unfinished_[{id.target, id.name}];
    };
    const auto learn = [this](Duration time) {
        knownTime_ += time;
        ++knownClasses_;
    };
    std::visit(Overloaded{
                   [&](const RunStarted& started) {
                       *this = {};
                       workers_ = std::max(1, started.workers);
                       unreported_ = started.scenarioCount();
                       for (const PlannedClass& planned : started.classes) {
                           stateOf(planned.id).estimate = planned.estimate;
                           if (planned.estimate)
                               learn(*planned.estimate);
                       }
                   },
                   [&](const ClassStarted& started) {
                       stateOf(started.id).since = std::chrono::steady_clock::now();
                   },
                   [&](const TestFinished& finished) {
                       counts_.add(finished.result.outcome);
                       QSet<int>& reported = stateOf(finished.id).reported;
                       if (finished.scenario >= 0 && !reported.contains(finished.scenario)) {
                           reported.insert(finished.scenario);
                           --unreported_;
                       }
                   },
                   [&](const ClassFinished& finished) {
                       const ClassRun& run = finished.run;
                       Unfinished& state = stateOf(run.id);
                       if (run.willRetry) {
                           counts_ = {counts_.passed - run.counts.passed, counts_.failed - run.counts.failed,
                                      counts_.skipped - run.counts.skipped};
                           unreported_ += int(state.reported.size());
                           state = {state.estimate};
                           return;
                       }
                       learn(run.wallClock);
                       unfinished_.erase({run.id.target, run.id.name});
                   },
                   [](const auto&) {},
               },
               event);
}

std::optional<Duration> Progress::timeLeft() const {
    if (knownClasses_ == 0)
        return std::nullopt;
    Duration sum{};
    Duration longest{};
    for (const auto& [id, state] : unfinished_) {
        Duration left = state.estimate.value_or(knownTime_ / knownClasses_);
        if (state.since)
            left -= std::min(
                left, std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - *state.since));
        sum += left;
        longest = std::max(longest, left);
    }
    return std::max(longest, sum / workers_);
}

} // namespace atlas
