#pragma once

#include "core/base/head_tail.h"
#include "core/schedule/class_queue.h"
#include "core/suite/worker_failure.h"

#include <map>

namespace atlas {

/// The account of one attempt at a class. Whatever happens, each selected scenario leaves it with a result.
class ClassLedger {
public:
    /// Reports the class's start.
    ClassLedger(ClassJob job, const Target& target, const ClassStarted& start, EventSink report);

    void startTest(int scenario, const QString& name);
    void addOutput(int scenario, const QString& name, const QString& text);
    void finishTest(int scenario, TestResult result);
    void addError(RunnerError error);

    /// Fails what is running.
    void failRunning(Origin origin, const QString& message);
    void failUnstarted(int scenario, const QString& name, const QString& why);
    /// Fails the selected scenarios that have no result.
    void failUnreached(const QString& why);
    /// Adds the class's extra result.
    void failWorker(WorkerFailure failure, const QString& message);

    /// The next attempt, which carries this one's own failures.
    ClassJob retry();
    /// Reports the class's end, with `run` as the caller has completed it.
    void close(Duration at, bool dispatched);

    /// Of the servers in `serverFolders`; empty without one.
    QString newestServerLog() const;
    const QString& errorText() const { return errorText_; }

    ClassRun run;
    QStringList serverFolders;
    QString logText;

private:
    struct Running {
        Timestamp start;
        HeadTail output;
    };

    void record(int scenario, Origin origin, TestResult result);

    ClassJob job_;
    const Target& target_;
    EventSink report_;
    std::map<std::pair<int, QString>, Running> running_;
    std::map<std::pair<int, QString>, TestFinished> failedEarlier_;
    std::vector<TestFinished> ownFailures_;
    QSet<int> reported_;
    QString errorText_;
    Timestamp lastEnd_ = now();
};

} // namespace atlas
