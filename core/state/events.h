#pragma once

#include "core/state/attempt.h"

#include <functional>
#include <variant>

namespace atlas {

/// Discovery and selection are done. Absent from a run that could not start.
struct RunStarted {
    std::vector<Target> targets;       ///< Each with its suite.
    std::vector<PlannedClass> classes; ///< Those of the first round.
    int workers = 1;
    std::optional<Shard> shard;
    bool emptyShard = false; ///< The selection had scenarios, but all in other shards.
};

/// One more attempt waits for a worker: a retry, or a class of a later round.
struct ClassQueued {
    PlannedClass plan;
};

/// Every queued attempt starts and finishes, also when a stop never lets it run.
struct ClassStarted {
    AttemptId id;
    std::optional<int> slot; ///< Nothing when the class only starts in order to fail as not run.
    Duration at{};           ///< Since the run's start.
    QString scratch;
};

struct TestStarted {
    AttemptId id;
    int scenario = 0;
    QString name;
};

/// A line that a running scenario wrote. Its result carries the whole output again.
struct TestOutput {
    AttemptId id;
    int scenario = 0;
    QString text;
};

struct TestFinished {
    AttemptId id;
    ScenarioResult result;
};

struct RunnerError {
    AttemptId id;
    OutsideFailure failure;
};

struct ClassFinished {
    AttemptId id;
    ClassEnd end;
};

/// What a worker wrote to its stdout or stderr.
struct Chatter {
    std::optional<AttemptId> id; ///< Nothing before the worker has begun a class.
    QByteArray bytes;
};

/// Something that the user should know, and that changes no verdict.
struct Notice {
    QString text;
};

struct WaitingForDebugger {
    qint64 processId = 0;
};

/// Why a run is not green.
enum class Cause {
    // A result shows these.
    ScenarioFailed,
    ScenarioNotRun,
    WorkerDied,
    // These become a report's run error, from which abortCause() tells whether it is aborted.
    RunnerError,
    NothingRan,
    BuildChanged,
    Stopped,
    CouldNotStart,
    Unfinished,
};

struct Problem {
    Cause cause = Cause::Unfinished;
    QString text; ///< For a report's run error.
};

/// Something went wrong with the run as a whole.
struct RunFailed {
    Problem problem;
};

/// Once and last, when no worker is left and scratch has been cleared.
struct RunFinished {
    Duration wallClock{}; ///< Up to the end of the last worker.
};

using RunEvent =
    std::variant<RunStarted, ClassQueued, ClassStarted, TestStarted, TestOutput, TestFinished, RunnerError,
                 ClassFinished, Chatter, Notice, WaitingForDebugger, RunFailed, RunFinished>;

/// The attempt that an event is about; null for an event about the whole run.
const AttemptId* attemptOf(const RunEvent& event);

using EventSink = std::function<void(const RunEvent&)>;

} // namespace atlas
