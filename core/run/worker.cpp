#include "core/run/worker.h"

#include "core/base/overloaded.h"
#include "core/run/case_matching.h"
#include "core/run/discovery.h"

namespace atlas {

Worker::Worker(RunContext& context, IdleHost host, WorkerJob job, int slot)
    : context_(context), host_(std::move(host)), job_(std::move(job)), slot_(slot),
      target_(context.state.target(job_.target())), classes_(context, job_.classes, slot, host_.scratch) {
    connect(host_.connection.get(), &HostConnection::said, this, &Worker::receive);
    deadline_.callOnTimeout(this, [this] {
        intervention_ = Intervention::TimedOut;
        host_.connection->kill();
    });
    if (host_.cases) {
        runCases();
        return;
    }
    QStringList classNames;
    for (const PlannedClass& planned : job_.classes)
        classNames += planned.id.className;
    restartDeadline();
    host_.connection->discover(classNames, HostConnection::Detail::Names);
}

void Worker::cancel(const QString& why) {
    cancelled_ = why;
    host_.connection->cancel();
}

void Worker::askToExit() {
    if (intervention_ == Intervention::None)
        intervention_ = Intervention::CutOff;
    host_.connection->exit();
}

void Worker::kill() {
    if (intervention_ == Intervention::None)
        intervention_ = Intervention::CutOff;
    host_.connection->kill();
}

void Worker::receive(const host::Message& message) {
    const Overloaded handle{
        [this](const host::Discovered& found) {
            host_.cases = found.suite;
            runCases();
            emit underWay();
        },
        [this](const host::ClassBegan& began) { beginClass(began.className); },
        [this](const host::TestBegan& began) {
            classes_.ledger(began.test.className).startTest(scenarioOf(began.test), began.test.name);
        },
        [this](const host::TestWrote& wrote) {
            classes_.ledger(wrote.test.className)
                .addOutput(scenarioOf(wrote.test), wrote.test.name, wrote.text);
        },
        [this](const host::TestEnded& ended) {
            if (ended.result.outcome == Outcome::Failed)
                classes_.claimServers(ended.test.className);
            classes_.ledger(ended.test.className).finishTest(scenarioOf(ended.test), ended.result);
        },
        [this](const host::TestRefused& refused) {
            classes_.ledger(refused.test.className)
                .failUnstarted(scenarioOf(refused.test), refused.test.name, Origin::NotRun,
                               cancelled_.value_or(""));
        },
        [this](const host::Summary& summary) {
            classes_.ledger(summary.className).end.isolationSummary = summary.text;
        },
        [this](const host::Failure& failure) {
            classes_.ledger(failure.className).addError({failure.message, failure.stack});
        },
        [this](const host::ClassEnded& ended) { classes_.end(ended.className); },
        [this](const host::ClassReleased& released) {
            classes_.release(released.className);
            closeReleased();
        },
        [this](const host::WantsToStop&) { emit wantsToStop(); },
        [this](const host::Ended& how) { end(how); },
        [&](const auto&) { reportAside(context_, message, classes_.latest()); }};
    std::visit(handle, message);
}

void Worker::runCases() {
    scenarioByPosition_ = matchCases(*target_.suite, job_.classes, context_.plan.selection, *host_.cases);
    // The time of a class that has a process to itself runs from its dispatch.
    if (!deadline_.isActive() || !context_.plan.classTimeout)
        restartDeadline();
    host_.connection->run(scenarioByPosition_.keys());
}

void Worker::beginClass(const QString& className) {
    closeReleased(className);
    if (classes_.begin(className))
        restartDeadline();
}

void Worker::closeReleased(const QString& aboutToBegin) {
    classes_.closeReleased([this](ClassLedger& ledger) { failTheRest(ledger); }, aboutToBegin);
}

void Worker::restartDeadline() {
    const RunPlan& plan = context_.plan;
    deadline_.stop();
    if (plan.waitForDebugger || (!plan.classTimeout && !isStarting()))
        return;
    limit_ = plan.classTimeout.value_or(plan.discoveryTimeout);
    startDeadline(deadline_, limit_);
}

void Worker::end(const host::Ended& how) {
    deadline_.stop();
    // Some class must answer for a worker that began none, or the next would die the same way for ever.
    if (!classes_.latest() && !cancelled_)
        classes_.ledger({});
    const std::vector<PlannedClass> unbegun =
        classes_.closeAll([&](ClassLedger& ledger) { settle(ledger, how); }, how);
    for (const PlannedClass& retry : retries_)
        context_.report(ClassQueued{retry});
    retries_.insert(retries_.end(), unbegun.begin(), unbegun.end());
    emit ended(retries_);
}

void Worker::settle(ClassLedger& ledger, const host::Ended& how) {
    using enum host::Ended::How;
    if (intervention_ == Intervention::TimedOut || how.how == HungAtExit) {
        const auto limit =
            how.how == HungAtExit ? hostExitTimeout : std::chrono::ceil<std::chrono::seconds>(limit_);
        const QString words = how.lastWords.isEmpty() ? "" : " It last printed:\n" + how.lastWords;
        return ledger.blameDeath(
            WorkerFailure::TimedOut,
            QString("The worker timed out after %1 s, and its process tree was killed.").arg(limit.count()) +
                words);
    }
    if (intervention_ == Intervention::CutOff)
        return failTheRest(ledger);
    if (how.how == GaveUp)
        return ledger.blameDeath(WorkerFailure::Failed, "The worker failed: " + how.details);

    const Attempt& attempt = ledger.attempt();
    if (how.how == Crashed) {
        const QString details = "The worker crashed " + how.details;
        // Another try would wipe out a runner error, which is no accident of the crash.
        if (attempt.id().tryNumber <= context_.plan.crashRetries && !cancelled_ && attempt.errors.empty())
            return retries_.push_back(ledger.retry(details));
        return ledger.blameDeath(WorkerFailure::Crashed, details);
    }
    // A failed scenario may have set the exit code, but it explains no crash.
    const bool explained = attempt.counts.failed > 0;
    if (how.how == CrashedAtExit || (how.how == WithExitCode && !explained))
        return ledger.blameDeath(WorkerFailure::Failed,
                                 "The worker failed after its last scenario " + how.details);
    if (attempt.errors.empty() || explained || target_.isolation != Isolation::ProcessPerClass)
        return failTheRest(ledger);
    QStringList messages;
    for (const OutsideFailure& error : attempt.errors)
        messages += error.message;
    ledger.blameDeath(WorkerFailure::Failed,
                      "The worker failed outside any scenario: " + messages.join('\n'));
}

void Worker::failTheRest(ClassLedger& ledger) const {
    if (cancelled_)
        return ledger.failTheRest(Origin::NotRun, *cancelled_);
    std::set<int> missing = ledger.attempt().unreported;
    for (auto scenario = scenarioByPosition_.begin();
         !missing.empty() && scenario != scenarioByPosition_.end();)
        missing.erase(*scenario++);
    for (const int scenario : missing)
        ledger.failUnstarted(scenario, target_.suite->scenarios[size_t(scenario)].name, Origin::Lost,
                             "its worker found no such row, because the theory's data differs from one "
                             "process to the next. Select the whole theory, or give it steady data.");
    ledger.failTheRest(Origin::Lost, "xUnit gave it no result.");
}

int Worker::scenarioOf(const host::Case& test) const {
    if (test.position)
        return scenarioByPosition_.value(*test.position, -1);
    // A custom framework ran a wrapper of the test case, which the host cannot tell by its identity.
    for (const auto& [position, scenario] : scenarioByPosition_.asKeyValueRange()) {
        const Scenario& known = host_.cases->scenarios[size_t(position)];
        if (known.className == test.className &&
            (test.name == known.name || test.name.startsWith(known.name + '(')))
            return scenario;
    }
    return -1;
}

} // namespace atlas
