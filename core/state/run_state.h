#pragma once

#include "core/state/events.h"

#include <QHash>

#include <deque>

namespace atlas {

/// A run so far: its events, folded. Listeners, reports and the verdict all read this.
class RunState {
public:
    explicit RunState(std::vector<Target> targets = {}) : targets_(std::move(targets)) {}

    void apply(const RunEvent& event);

    const std::vector<Target>& targets() const { return targets_; }
    const Target& target(TargetId id) const { return targetOf(targets_, id); }
    /// By install.
    QStringList installNames() const;
    /// In the order they were queued. An attempt stays at its address.
    const std::deque<Attempt>& attempts() const { return attempts_; }
    const Attempt& attempt(const AttemptId& id) const { return attempts_[positions_.value(id)]; }
    /// Those that are over, in the order they ended.
    std::vector<const Attempt*> endedAttempts() const;
    /// What went wrong with the run as a whole.
    const std::vector<Problem>& problems() const { return problems_; }
    /// The text of the first such problem with this cause.
    std::optional<QString> problem(Cause cause) const;

    bool hasStarted() const { return started_; }
    bool hasFinished() const { return finish_.has_value(); }
    /// The latest that has been queued.
    int round() const { return attempts_.empty() ? 1 : attempts_.back().id().round; }
    int workers() const { return workers_; }
    const std::optional<Shard>& shard() const { return shard_; }
    bool isEmptyShard() const { return emptyShard_; }

    /// Of the attempts that stand.
    const Counts& counts() const { return counts_; }
    int runnerErrors() const { return runnerErrors_; }
    /// The results so far and the scenarios that still lack one. It grows when rows appear while running.
    int total() const { return counts_.total() + unreported_; }

    Timestamp start() const { return start_; }
    /// Now, until the run has finished.
    Timestamp finish() const { return finish_.value_or(now()); }
    Duration wallClock() const { return finish() - start_; }
    /// The sum of the attempts' wall clocks so far.
    Duration classTime() const;
    /// Class time over wall clock.
    double speedup() const;
    /// From remembered wall clocks and this run's pace; nothing while there is neither.
    std::optional<Duration> timeLeft() const;

private:
    void queue(const PlannedClass& plan);
    void addResult(Attempt& attempt, const ScenarioResult& result);
    void close(Attempt& attempt, const ClassEnd& end);

    std::vector<Target> targets_;
    std::deque<Attempt> attempts_;
    QHash<AttemptId, size_t> positions_;
    std::vector<size_t> ended_;
    std::vector<Problem> problems_;
    bool started_ = false;
    int workers_ = 1;
    std::optional<Shard> shard_;
    bool emptyShard_ = false;
    Counts counts_;
    int runnerErrors_ = 0;
    int unreported_ = 0;
    Timestamp start_ = now();
    std::optional<Timestamp> finish_;
};

} // namespace atlas
