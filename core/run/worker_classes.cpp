#include "core/run/worker_classes.h"

#include "core/scratch/scratch.h"
#include "core/scratch/server_logs.h"

#include <algorithm>

namespace atlas {

WorkerClasses::WorkerClasses(const RunContext& context, std::vector<ClassJob> jobs, int lane, QString scratch)
    : context_(context), jobs_(std::move(jobs)), lane_(lane), scratch_(std::move(scratch)),
      dispatchedAt_(context.elapsed()), serverFolders_(scratch_) {
    for (const ClassJob& job : jobs_)
        unbegun_[job.plan.id.name] = &job;
    // Of several, it is xUnit that says which comes first.
    if (jobs_.size() == 1)
        begin(jobs_.front().plan.id.name);
}

bool WorkerClasses::begin(const QString& className) {
    const auto next = unbegun_.extract(className);
    if (!next)
        return false;
    const Duration at = open_.empty() ? dispatchedAt_ : context_.elapsed();
    open_.remove_if([&](ClassLedger& ledger) {
        // A cancelled xUnit begins no further class, so this one was not cut short.
        const bool ended = ended_.contains(ledger.run.id.name);
        if (ended) {
            settleClass(ledger, {.orderly = true});
            close(ledger, at, {});
        }
        return ended;
    });
    const ClassJob& job = *next.mapped();
    open_.emplace_back(job, context_.plan.targets[size_t(job.plan.id.target)],
                       ClassStarted{job.plan.id, lane_, job.attempt, at, scratch_}, context_.report);
    return true;
}

ClassLedger& WorkerClasses::ledger(const QString& className) {
    begin(className);
    if (open_.empty())
        begin(unbegun_.begin()->first);
    const auto named =
        std::ranges::find(open_, className, [](const ClassLedger& open) { return open.run.id.name; });
    return named == open_.end() ? open_.back() : *named;
}

void WorkerClasses::end(const QString& className) {
    ClassLedger& ended = ledger(className);
    claimServerFolders(ended);
    // Now, because the harness sweeps a green class's logs at the next boot or at exit.
    if (context_.plan.captureLogs)
        ended.logText = readServerLogs(serverLogsOf(ended.serverFolders));
    ended_.insert(className);
}

QString WorkerClasses::currentServerLog(const QString& className) {
    ClassLedger& owner = ledger(className);
    claimServerFolders(owner);
    return owner.newestServerLog();
}

std::vector<ClassJob> WorkerClasses::settle(const WorkerFate& fate, const QByteArray& consoleLog) {
    // Some class must answer for a worker that began none, or the next would die the same way for ever.
    if (open_.empty() && !fate.cancelled)
        ledger({});
    std::vector<ClassJob> unfinished;
    for (ClassLedger& ledger : open_) {
        claimServerFolders(ledger);
        if (auto retry = settleClass(ledger, fate))
            unfinished.push_back(std::move(*retry));
        if (ledger.run.isRed())
            ledger.run.consoleLog = context_.scratch.saveConsoleLog(scratch_, consoleLog);
        close(ledger, context_.elapsed(), consoleLog);
    }
    if (anyRed_)
        context_.scratch.keep(scratch_);
    else
        context_.scratch.discard(scratch_);
    for (const auto& [name, job] : unbegun_)
        unfinished.push_back(*job);
    return unfinished;
}

void WorkerClasses::claimServerFolders(ClassLedger& ledger) {
    ledger.serverFolders += serverFolders_.takeNew();
}

std::optional<ClassJob> WorkerClasses::settleClass(ClassLedger& ledger, const WorkerFate& fate) {
    const auto die = [&](WorkerFailure failure, const QString& what, const QString& details) {
        ledger.failRunning(Origin::Interrupted, "This scenario was running when its worker " + what + '.');
        ledger.failUnreached("its worker " + what + " first.");
        ledger.failWorker(failure, details);
        ledger.run.workerDied = true;
        ledger.run.death = details;
    };

    if (fate.timedOutAfter) {
        const QString words = fate.lastWords.isEmpty() ? "" : " It last printed:\n" + fate.lastWords;
        die(WorkerFailure::TimedOut, "timed out",
            QString("The worker timed out after %1 s, and its process tree was killed.")
                    .arg(fate.timedOutAfter->count()) +
                words);
    } else if (fate.cutOff) {
        ledger.failRunning(Origin::NotRun, "Scenario not run to its end: " + *fate.cancelled);
        ledger.failUnreached(*fate.cancelled);
    } else if (!fate.failure.isEmpty()) {
        die(WorkerFailure::Failed, "failed", "The worker failed: " + fate.failure);
    } else if (!fate.orderly) {
        const QString details = "The worker crashed " + fate.explanation;
        // Another attempt would wipe out a runner error, which is no accident of the crash.
        if (ledger.run.attempt <= context_.plan.crashRetries && !fate.cancelled &&
            ledger.run.runnerErrors == 0) {
            ledger.run.workerDied = true;
            ledger.run.death = details;
            return ledger.retry();
        }
        die(WorkerFailure::Crashed, "crashed", details);
    } else {
        // With one process for all classes, a runner error stands by itself.
        const bool ownProcess = context_.plan.isolation == RunPlan::Isolation::ProcessPerClass;
        const bool unexplained = ledger.run.counts.failed == 0;
        // A failed scenario may have set the exit code, but it explains no crash.
        if (fate.end.crashed || (unexplained && !fate.end.succeeded))
            die(WorkerFailure::Failed, "failed",
                "The worker failed after its last scenario " + fate.explanation);
        else if (unexplained && ownProcess && ledger.run.runnerErrors > 0)
            die(WorkerFailure::Failed, "failed",
                "The worker failed outside any scenario: " + ledger.errorText());
        ledger.failRunning(Origin::NotRun, "Scenario not run to its end: xUnit gave it no result.");
        ledger.failUnreached(fate.cancelled.value_or("xUnit gave it no result."));
    }
    return std::nullopt;
}

void WorkerClasses::close(ClassLedger& ledger, Duration at, const QByteArray& consoleLog) {
    const QStringList logs = serverLogsOf(ledger.serverFolders);
    if (context_.plan.captureLogs && ledger.logText.isEmpty())
        ledger.logText = logs.isEmpty() ? QString::fromUtf8(consoleLog) : readServerLogs(logs);
    anyRed_ = anyRed_ || ledger.run.isRed();
    if (ledger.run.isRed() || context_.scratch.keepsEverything()) {
        ledger.run.serverLogs = logs;
        for (const QString& folder : ledger.serverFolders)
            context_.scratch.keep(folder);
    } else {
        for (const QString& folder : ledger.serverFolders)
            context_.scratch.discard(folder);
    }
    ledger.close(at, true);
}

} // namespace atlas
