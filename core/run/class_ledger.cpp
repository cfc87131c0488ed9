#include "core/run/class_ledger.h"

#include "core/scratch/server_logs.h"

namespace atlas {

ClassLedger::ClassLedger(ClassJob job, const Target& target, const ClassStarted& start, EventSink report)
    : run{.id = start.id, .lane = start.lane, .attempt = start.attempt, .startedAt = start.at},
      job_(std::move(job)), target_(target), report_(std::move(report)) {
    for (const TestFinished& failure : job_.earlierFailures)
        failedEarlier_.emplace(std::pair(failure.scenario, failure.result.name), failure);
    report_(start);
}

void ClassLedger::startTest(int scenario, const QString& name) {
    running_[{scenario, name}] = {now(), HeadTail()};
    report_(TestStarted{run.id, scenario, name});
}

void ClassLedger::addOutput(int scenario, const QString& name, const QString& text) {
    if (const auto test = running_.find({scenario, name}); test != running_.end())
        test->second.output.append(text.toUtf8());
    report_(TestOutput{run.id, scenario, text});
}

void ClassLedger::finishTest(int scenario, TestResult result) {
    if (const auto test = running_.extract({scenario, result.name}))
        result.start = test.mapped().start;
    record(scenario, Origin::Scenario, std::move(result));
}

void ClassLedger::addError(RunnerError error) {
    error.id = run.id;
    ++run.runnerErrors;
    errorText_ += (errorText_.isEmpty() ? "" : "\n") + error.message;
    report_(error);
}

void ClassLedger::failRunning(Origin origin, const QString& message) {
    for (const auto& [key, test] : std::exchange(running_, {})) {
        TestResult result{.name = key.second,
                          .duration = std::max(Duration(), now() - test.start),
                          .start = test.start,
                          .message = message,
                          .serverLog = newestServerLog()};
        if (!test.output.isEmpty())
            result.output = QString::fromUtf8(test.output.bytes());
        record(key.first, origin, std::move(result));
    }
}

void ClassLedger::failUnstarted(int scenario, const QString& name, const QString& why) {
    record(scenario, Origin::NotRun, {.name = name, .message = "Scenario not run: " + why});
}

void ClassLedger::failUnreached(const QString& why) {
    for (const int scenario : job_.plan.scenarios) {
        if (!reported_.contains(scenario))
            failUnstarted(scenario, target_.suite->scenarios[size_t(scenario)].name, why);
    }
}

void ClassLedger::failWorker(WorkerFailure failure, const QString& message) {
    record(-1, Origin::Worker,
           {.name = workerResultName(run.id.name, failure),
            .start = lastEnd_,
            .message = message,
            .serverLog = newestServerLog()});
}

ClassJob ClassLedger::retry() {
    run.willRetry = true;
    ClassJob next = job_;
    ++next.attempt;
    next.earlierFailures = ownFailures_;
    for (const auto& [key, failure] : std::exchange(failedEarlier_, {}))
        next.earlierFailures.push_back(failure);
    return next;
}

void ClassLedger::close(Duration at, bool dispatched) {
    // Rows that failed in an earlier attempt and did not appear in this one.
    while (!failedEarlier_.empty()) {
        const TestFinished failure = failedEarlier_.begin()->second;
        record(failure.scenario, Origin::NotRun, failure.result);
    }
    run.wallClock = at - run.startedAt;
    report_(ClassFinished{run, dispatched, logText});
}

QString ClassLedger::newestServerLog() const {
    const QStringList logs = serverLogsOf(serverFolders);
    return logs.isEmpty() ? QString() : logs.last();
}

void ClassLedger::record(int scenario, Origin origin, TestResult result) {
    result.className = run.id.name;
    result.assembly = target_.reportedAssembly();
    if (scenario >= 0)
        result.method = target_.suite->scenarios[size_t(scenario)].method;
    result.duration = result.duration.value_or(Duration());
    result.end = lastEnd_ = now();
    // Frames can reach us in a batch, later than they were sent.
    result.start = std::min(result.start.value_or(lastEnd_), lastEnd_ - *result.duration);
    run.scenarioTime += *result.duration;

    const auto earlier = failedEarlier_.extract({scenario, result.name});
    if (origin == Origin::Scenario && result.outcome == Outcome::Failed) {
        ownFailures_.push_back({run.id, scenario, origin, result});
    } else if (earlier) {
        ownFailures_.push_back(earlier.mapped());
        result = earlier.mapped().result;
        result.message += "\nThis failure is from an earlier attempt, whose worker then crashed.";
        origin = Origin::Scenario;
    }
    reported_.insert(scenario);
    run.counts.add(result.outcome);
    report_(TestFinished{run.id, scenario, origin, std::move(result)});
}

} // namespace atlas
