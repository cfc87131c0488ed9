#pragma once

#include "core/results/report.h"
#include "core/suite/target.h"
#include "core/suite/worker_failure.h"

#include <QStringList>

#include <set>

namespace atlas {

/// One go at one class. Every event about a class carries this.
struct AttemptId {
    TargetId target;
    QString className;
    int round = 1;     ///< From 1, in a run that repeats its selection.
    int tryNumber = 1; ///< From 1; a crashed worker can earn the class another try in the same round.

    bool operator==(const AttemptId&) const = default;
};

inline size_t qHash(const AttemptId& id, size_t seed = 0) {
    return qHashMulti(seed, id.target.suite, id.target.install, id.className, id.round, id.tryNumber);
}

/// What an attempt is to run.
struct PlannedClass {
    AttemptId id;
    std::vector<int> scenarios;       ///< Indices into the target's suite, ascending.
    std::optional<Duration> estimate; ///< Its wall clock in an earlier run.
};

/// Who decided a result.
enum class Origin {
    Scenario,    ///< xUnit reported it.
    Interrupted, ///< It was running when its worker died.
    NotRun,      ///< A stop or a dead worker kept it from running to its end.
    Lost,        ///< It should have run, but its worker did not start, lacked it, or gave it no result.
};

struct ScenarioResult {
    int scenario = -1; ///< Rows that appear while running share their theory's index; -1 for a stray one.
    Origin origin = Origin::Scenario;
    TestResult test;
};

/// A failure outside any scenario, such as a fixture's Dispose.
struct OutsideFailure {
    QString message;
    QString stack;
};

struct WorkerDeath {
    WorkerFailure kind = WorkerFailure::Crashed;
    QString details;   ///< The exit code or signal, and the worker's last words.
    QString serverLog; ///< The newest log of the class, if it booted a server.
    Timestamp at = now();
};

/// What is known of an attempt once it is over.
struct ClassEnd {
    Duration at{}; ///< Since the run's start.
    std::optional<WorkerDeath> death;
    bool retried = false; ///< Another try follows, whose results count in place of these.
    QString isolationSummary;
    QStringList serverLogs; ///< Oldest first; none once the class's scratch has been removed.
    QString consoleLog;     ///< For a red class, the path of what its worker printed.
    QString logText;        ///< With RunPlan::captureLogs: its server logs, else what it printed.
    qint64 peakMemory = 0;  ///< Of its worker, in bytes, if the class was the worker's last.
};

/// All that has happened in one attempt.
struct Attempt {
    enum class Phase { Queued, Running, Ended };

    PlannedClass plan;
    Phase phase = Phase::Queued;
    std::optional<int> slot;             ///< The worker slot from 0. Nothing if the class never got a worker.
    Duration startedAt{};                ///< Since the run's start.
    QString scratch;                     ///< Its worker's temp folder.
    std::vector<ScenarioResult> results; ///< In the order they ran.
    std::set<int> unreported;            ///< Planned scenarios that have no result yet.
    std::vector<OutsideFailure> errors;
    Counts counts;           ///< A dead worker counts as one more failure.
    Duration scenarioTime{}; ///< The sum of its results' durations; the rest is boot and shutdown.
    ClassEnd end;

    const AttemptId& id() const { return plan.id; }
    /// From its dispatch to its end.
    Duration wallClock() const { return end.at - startedAt; }
    bool isRed() const { return counts.failed > 0 || !errors.empty() || end.death; }
    /// Its results are the class's in this round, and not those of a try that was repeated.
    bool stands() const { return !end.retried; }
};

} // namespace atlas
