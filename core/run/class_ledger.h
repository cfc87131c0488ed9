#pragma once

#include "core/base/output_excerpt.h"
#include "core/run/run_context.h"

#include <map>

namespace atlas {

/// Reports one attempt at a class. Whatever happens, each selected scenario leaves it with a result.
class ClassLedger {
public:
    /// Reports the class's start.
    ClassLedger(RunContext& context, const ClassStarted& start);

    const Attempt& attempt() const { return attempt_; }
    const QString& className() const { return attempt_.id().className; }

    void startTest(int scenario, const QString& name);
    void addOutput(int scenario, const QString& name, const QString& text);
    void finishTest(int scenario, TestResult result);
    void failUnstarted(int scenario, const QString& name, Origin origin, const QString& why);
    void addError(const OutsideFailure& failure);

    /// Fails what is running and what has no result, as not run for this reason.
    void failTheRest(Origin origin, const QString& why);
    /// Fails what is running and what has no result, and the class too, because its worker died.
    void blameDeath(WorkerFailure kind, const QString& details);
    /// Leaves the results to another try, which it returns.
    PlannedClass retry(const QString& details);
    /// Reports the class's end, with `end` as the caller has completed it.
    void close();

    /// Counts what close() will add.
    bool isRed() const { return attempt_.isRed() || end.death || !failedEarlier_.empty(); }
    /// Of the servers in `serverFolders`; empty without one.
    QString newestServerLog() const;

    ClassEnd end;
    QStringList serverFolders;

private:
    using TestKey = std::pair<int, QString>;
    struct Running {
        Timestamp start;
        OutputExcerpt output;
    };

    void failRunning(Origin origin, const QString& message);
    void failUnreached(Origin origin, const QString& why);
    void record(ScenarioResult result);

    RunContext& context_;
    const Attempt& attempt_;
    const Target& target_;
    std::multimap<TestKey, Running> running_;
    /// Scenarios that failed by themselves in an earlier try. A retry must not turn them green.
    std::map<TestKey, TestResult> failedEarlier_;
};

} // namespace atlas
