#pragma once

#include "core/state/attempt.h"

#include <QSet>

#include <deque>

namespace atlas {

/// The work of one process: one class, or all the classes of a suite that shares its process.
struct WorkerJob {
    std::vector<PlannedClass> classes; ///< All of one target.
    qint64 weight = 0;                 ///< The heaviest job starts first.
    qint64 memory = 0;                 ///< The bytes that its process is expected to need.
    QSet<QString> collections;         ///< No two jobs that share one run at once.
    bool runsAlone = false;            ///< Nothing else runs while it does.

    TargetId target() const { return classes.front().id.target; }
};

/// Hands out jobs, longest first, keeping apart those that must not run together.
class JobQueue {
public:
    explicit JobQueue(std::optional<qint64> memoryLimit = {}) : memoryLimit_(memoryLimit) {}

    /// Adds jobs behind those that wait.
    void add(std::vector<WorkerJob> jobs);
    /// Puts what a dead worker left ahead of the rest.
    void addFirst(WorkerJob job) { waiting_.push_front(std::move(job)); }

    /// The next job that may start now. Call release() when its worker has ended.
    std::optional<WorkerJob> take();
    void release(const WorkerJob& job);
    /// Removes the waiting jobs for which `doomed` holds.
    std::vector<WorkerJob> withdraw(const std::function<bool(const WorkerJob&)>& doomed);

    const std::deque<WorkerJob>& waiting() const { return waiting_; }
    /// After take() gave nothing though jobs wait: why, and what lifts it.
    QString holdUp() const;

private:
    bool fitsInMemory(const WorkerJob& job) const;

    std::optional<qint64> memoryLimit_;
    std::deque<WorkerJob> waiting_;
    QSet<QString> busyCollections_;
    int running_ = 0;
    qint64 memoryInUse_ = 0;
    bool runningAlone_ = false;
};

} // namespace atlas
