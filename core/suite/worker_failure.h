#pragma once

#include <QString>

#include <array>

namespace atlas {

enum class WorkerFailure { Crashed, TimedOut, Failed };

inline constexpr std::array allWorkerFailures{WorkerFailure::Crashed, WorkerFailure::TimedOut,
                                              WorkerFailure::Failed};

/// The name of the extra result that a class gets for its worker.
inline QString workerResultName(const QString& className, WorkerFailure failure) {
    constexpr std::array endings{" (worker crashed)", " (worker timed out)", " (worker failed)"};
    return className + endings[size_t(failure)];
}

} // namespace atlas
