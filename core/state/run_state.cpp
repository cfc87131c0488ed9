#include "core/state/run_state.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace atlas {

void RunState::apply(const RunEvent& event) {
    const auto named = [this](const AttemptId& id) -> Attempt& { return attempts_[positions_.value(id)]; };
    const Overloaded fold{
        [&](const RunStarted& started) {
            started_ = true;
            targets_ = started.targets;
            workers_ = started.workers;
            shard_ = started.shard;
            emptyShard_ = started.emptyShard;
            for (const PlannedClass& plan : started.classes)
                queue(plan);
        },
        [&](const ClassQueued& queued) { queue(queued.plan); },
        [&](const ClassStarted& started) {
            Attempt& attempt = named(started.id);
            attempt.phase = Attempt::Phase::Running;
            attempt.slot = started.slot;
            attempt.startedAt = started.at;
            attempt.scratch = started.scratch;
        },
        [&](const TestFinished& finished) { addResult(named(finished.id), finished.result); },
        [&](const RunnerError& error) {
            named(error.id).errors.push_back(error.failure);
            ++runnerErrors_;
        },
        [&](const ClassFinished& finished) { close(named(finished.id), finished.end); },
        [&](const RunFailed& failed) { problems_.push_back(failed.problem); },
        [&](const RunFinished& finished) { finish_ = start_ + finished.wallClock; },
        [](const auto&) {}};
    std::visit(fold, event);
}

void RunState::queue(const PlannedClass& plan) {
    positions_.insert(plan.id, attempts_.size());
    attempts_.push_back({.plan = plan, .unreported = {plan.scenarios.begin(), plan.scenarios.end()}});
    unreported_ += int(plan.scenarios.size());
}

void RunState::addResult(Attempt& attempt, const ScenarioResult& result) {
    attempt.results.push_back(result);
    attempt.counts.add(result.test.outcome);
    attempt.scenarioTime += result.test.duration.value_or(Duration());
    counts_.add(result.test.outcome);
    unreported_ -= int(attempt.unreported.erase(result.scenario));
}

void RunState::close(Attempt& attempt, const ClassEnd& end) {
    attempt.phase = Attempt::Phase::Ended;
    attempt.end = end;
    ended_.push_back(positions_.value(attempt.id()));
    if (end.retried) {
        counts_.passed -= attempt.counts.passed;
        counts_.failed -= attempt.counts.failed;
        counts_.skipped -= attempt.counts.skipped;
        unreported_ -= int(attempt.unreported.size());
    } else if (end.death) {
        attempt.counts.add(Outcome::Failed);
        counts_.add(Outcome::Failed);
    }
}

QStringList RunState::installNames() const {
    QStringList names;
    for (const Target& target : targets_) {
        if (target.id.suite == 0)
            names += target.installName;
    }
    return names;
}

std::vector<const Attempt*> RunState::endedAttempts() const {
    std::vector<const Attempt*> ended;
    ended.reserve(ended_.size());
    for (const size_t position : ended_)
        ended.push_back(&attempts_[position]);
    return ended;
}

std::optional<QString> RunState::problem(Cause cause) const {
    const auto found = std::ranges::find(problems_, cause, &Problem::cause);
    return found == problems_.end() ? std::nullopt : std::optional(found->text);
}

Duration RunState::classTime() const {
    Duration sum{};
    for (const Attempt& attempt : attempts_) {
        if (attempt.phase == Attempt::Phase::Ended)
            sum += attempt.wallClock();
        else if (attempt.phase == Attempt::Phase::Running)
            sum += std::max(Duration(), wallClock() - attempt.startedAt);
    }
    return sum;
}

double RunState::speedup() const {
    return wallClock() > Duration() ? toSeconds(classTime()) / toSeconds(wallClock()) : 0;
}

std::optional<Duration> RunState::timeLeft() const {
    Duration known{};
    int knownClasses = 0;
    for (const Attempt& attempt : attempts_) {
        const auto time =
            attempt.phase == Attempt::Phase::Ended ? attempt.wallClock() : attempt.plan.estimate;
        known += time.value_or(Duration());
        knownClasses += time ? 1 : 0;
    }
    if (knownClasses == 0)
        return std::nullopt;
    const Duration elapsed = wallClock();
    Duration sum{};
    Duration longest{};
    for (const Attempt& attempt : attempts_) {
        if (attempt.phase == Attempt::Phase::Ended)
            continue;
        Duration left = attempt.plan.estimate.value_or(known / knownClasses);
        if (attempt.phase == Attempt::Phase::Running)
            left -= std::clamp(elapsed - attempt.startedAt, Duration(), left);
        sum += left;
        longest = std::max(longest, left);
    }
    return std::max(longest, sum / workers_);
}

} // namespace atlas
