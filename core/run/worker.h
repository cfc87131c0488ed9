#pragma once

#include "core/run/host_pool.h"
#include "core/run/job_queue.h"
#include "core/run/open_classes.h"

#include <QTimer>

namespace atlas {

/// One host that has been given a job. It is never used for another.
class Worker : public QObject {
    Q_OBJECT
public:
    Worker(RunContext& context, IdleHost host, WorkerJob job, int slot);

    const WorkerJob& job() const { return job_; }
    int slot() const { return slot_; }
    /// .NET has yet to load and find its classes.
    bool isStarting() const { return !host_.cases; }

    /// Starts no further scenario. What is left fails as not run, for this reason.
    void cancel(const QString& why);
    /// After cancel(): abandons the running scenario, but lets the harness shut its server down.
    void askToExit();
    /// After cancel(): ends the process at once.
    void kill();

signals:
    /// It is no longer starting.
    void underWay();
    /// A scenario failed, and xunit.runner.json says to stop at that.
    void wantsToStop();
    /// `unfinished` are the next try of each class that crashed it, and the classes that it never began.
    void ended(const std::vector<atlas::PlannedClass>& unfinished);

private:
    enum class Intervention { None, TimedOut, CutOff };

    void receive(const host::Message& message);
    void runCases();
    void beginClass(const QString& className);
    void closeReleased(const QString& aboutToBegin = {});
    void restartDeadline();
    void end(const host::Ended& how);
    void settle(ClassLedger& ledger, const host::Ended& how);
    void failTheRest(ClassLedger& ledger) const;
    int scenarioOf(const host::Case& test) const;

    RunContext& context_;
    IdleHost host_;
    const WorkerJob job_;
    const int slot_;
    const Target& target_;
    OpenClasses classes_;
    QMap<int, int> scenarioByPosition_;
    std::optional<QString> cancelled_; ///< Why the run no longer wants it.
    Intervention intervention_ = Intervention::None;
    std::chrono::milliseconds limit_{};
    QTimer deadline_;
    std::vector<PlannedClass> retries_;
};

} // namespace atlas
