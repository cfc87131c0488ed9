#include "core/run/class_ledger.h"

#include "core/scratch/server_logs.h"

namespace atlas {

ClassLedger::ClassLedger(RunContext& context, const ClassStarted& start)
    : context_(context), attempt_(context.state.attempt(start.id)),
      target_(context.state.target(start.id.target)) {
    for (AttemptId earlier = start.id; (earlier.tryNumber -= 1) > 0;) {
        for (const ScenarioResult& result : context.state.attempt(earlier).results) {
            if (result.origin == Origin::Scenario && result.test.outcome == Outcome::Failed)
                failedEarlier_[{result.scenario, result.test.name}] = result.test;
        }
    }
    context_.report(start);
}

void ClassLedger::startTest(int scenario, const QString& name) {
    running_.emplace(TestKey(scenario, name), Running{now(), OutputExcerpt()});
    context_.report(TestStarted{attempt_.id(), scenario, name});
}

void ClassLedger::addOutput(int scenario, const QString& name, const QString& text) {
    if (const auto test = running_.find({scenario, name}); test != running_.end())
        test->second.output.append(text.toUtf8());
    context_.report(TestOutput{attempt_.id(), scenario, text});
}

void ClassLedger::finishTest(int scenario, TestResult result) {
    if (const auto test = running_.extract({scenario, result.name}))
        result.start = test.mapped().start;
    if (result.outcome == Outcome::Failed)
        result.serverLog = newestServerLog();
    record({scenario, Origin::Scenario, std::move(result)});
}

void ClassLedger::failUnstarted(int scenario, const QString& name, Origin origin, const QString& why) {
    record({scenario, origin, {.name = name, .message = "Scenario not run: " + why}});
}

void ClassLedger::addError(const OutsideFailure& failure) {
    RunnerError error{attempt_.id(), failure};
    context_.textBudget.fit(error.failure.message, true);
    context_.textBudget.fit(error.failure.stack, true);
    context_.report(error);
}

void ClassLedger::failTheRest(Origin origin, const QString& why) {
    failRunning(origin, "Scenario not run to its end: " + why);
    failUnreached(origin, why);
}

void ClassLedger::blameDeath(WorkerFailure kind, const QString& details) {
    const QString what = "its worker " + workerFailureVerb(kind);
    failRunning(Origin::Interrupted, "This scenario was running when " + what + '.');
    failUnreached(Origin::NotRun, what + " first.");
    end.death = {kind, details, newestServerLog()};
}

PlannedClass ClassLedger::retry(const QString& details) {
    failedEarlier_.clear();
    end.death = {WorkerFailure::Crashed, details, newestServerLog()};
    end.retried = true;
    PlannedClass next = attempt_.plan;
    ++next.id.tryNumber;
    return next;
}

void ClassLedger::close() {
    // These rows failed in an earlier try and did not appear in this one.
    while (!failedEarlier_.empty()) {
        const auto [scenario, name] = failedEarlier_.begin()->first;
        record({scenario, Origin::NotRun, {.name = name}});
    }
    end.at = attempt_.slot ? context_.elapsed() : attempt_.startedAt;
    context_.textBudget.fit(end.logText, isRed());
    context_.report(ClassFinished{attempt_.id(), end});
}

QString ClassLedger::newestServerLog() const {
    const QStringList logs = serverLogsOf(serverFolders);
    return logs.isEmpty() ? QString() : logs.last();
}

void ClassLedger::failRunning(Origin origin, const QString& message) {
    for (const auto& [key, test] : std::exchange(running_, {})) {
        TestResult result{.name = key.second,
                          .duration = std::max(Duration(), now() - test.start),
                          .start = test.start,
                          .message = message,
                          .serverLog = newestServerLog()};
        if (!test.output.isEmpty())
            result.output = test.output.text();
        record({key.first, origin, std::move(result)});
    }
}

void ClassLedger::failUnreached(Origin origin, const QString& why) {
    for (const int scenario : std::set(attempt_.unreported))
        failUnstarted(scenario, target_.suite->scenarios[size_t(scenario)].name, origin, why);
}

void ClassLedger::record(ScenarioResult result) {
    TestResult& test = result.test;
    test.className = className();
    test.assembly = target_.resultsAssembly();
    if (result.scenario >= 0)
        test.method = target_.suite->scenarios[size_t(result.scenario)].method;
    test.duration = test.duration.value_or(Duration());
    test.end = now();
    // Frames can reach us in a batch, later than they were sent.
    test.start = std::min(test.start.value_or(*test.end), *test.end - *test.duration);
    context_.textBudget.fit(test);

    const auto earlier = failedEarlier_.extract({result.scenario, test.name});
    if (earlier && (result.origin != Origin::Scenario || test.outcome != Outcome::Failed)) {
        result.origin = Origin::Scenario;
        test = earlier.mapped();
        test.message += "\nThis failure is from an earlier attempt, whose worker then crashed.";
    }
    context_.report(TestFinished{attempt_.id(), std::move(result)});
}

} // namespace atlas
