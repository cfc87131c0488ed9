#pragma once

#include <QString>

#include <array>

namespace atlas {

enum class WorkerFailure { Crashed, TimedOut, Failed };

inline constexpr std::array allWorkerFailures{WorkerFailure::Crashed, WorkerFailure::TimedOut,
                                              WorkerFailure::Failed};

/// What the worker did: "crashed", "timed out" or "failed".
inline QString workerFailureVerb(WorkerFailure failure) {
    constexpr std::array verbs{"crashed", "timed out", "failed"};
    return verbs[size_t(failure)];
}

/// The name of the extra result that a class gets for its worker.
inline QString workerResultName(const QString& className, WorkerFailure failure) {
    return className + " (worker " + workerFailureVerb(failure) + ')';
}

} // namespace atlas
