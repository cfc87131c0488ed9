#pragma once

#include "core/run/events.h"

#include <QSet>

#include <deque>

namespace atlas {

/// One attempt at a class, waiting for a worker or in one.
struct ClassJob {
    PlannedClass plan;
    qint64 weight = 0;
    QString collection;     ///< No two classes of a named collection run at once.
    bool runsAlone = false; ///< Nothing else runs while it does.
    int attempt = 1;
    std::vector<TestFinished> earlierFailures; ///< Those of its scenarios' own making.
};

/// Hands out classes, longest first, keeping apart those that must not run together.
class ClassQueue {
public:
    ClassQueue() = default;
    explicit ClassQueue(std::vector<ClassJob> jobs);

    /// The next job that may start now. Call release() when its worker has ended.
    std::optional<ClassJob> take();
    void release(const ClassJob& job);
    /// All waiting jobs of the next target, for one process to run. They need no release.
    std::vector<ClassJob> takeTarget();
    /// Puts a job back, ahead of the rest.
    void requeue(ClassJob job);

    const std::deque<ClassJob>& waiting() const { return waiting_; }
    /// After take() gave nothing though jobs wait: why.
    QString holdUp() const;

private:
    std::deque<ClassJob> waiting_;
    QSet<QString> busyCollections_;
    int running_ = 0;
    std::optional<QString> runningAlone_;
};

} // namespace atlas
