#include "core/run/run.h"

#include "core/process/cores.h"
#include "core/run/discovery.h"
#include "core/run/learned_costs.h"
#include "core/run/planning.h"
#include "core/run/worker.h"

#include <QDir>

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

// Of the 5 s that a stop gives, the last 2 are for the harness to shut its server down.
constexpr auto timeToFinishScenario = 3s;
constexpr auto timeToStop = 5s;

bool deservesAnotherRound(const RunState& run) {
    constexpr int mostResults = 1'000'000; // The state keeps every round in memory.
    const Counts& counts = run.counts();
    return counts.failed == 0 && run.runnerErrors() == 0 && counts.passed > 0 && counts.total() < mostResults;
}

} // namespace

Run::Run(RunPlan plan, QObject* parent)
    : QObject(parent), plan_(std::move(plan)),
      state_(std::make_shared<RunState>(plan_.targets)), context_{plan_, *state_,
                                                                  [this](const RunEvent& event) {
                                                                      state_->apply(event);
                                                                      emit reported(event);
                                                                  }},
      idleHosts_(context_), queue_(plan_.memoryLimit) {
    context_.clock.start();
    connect(&idleHosts_, &HostPool::emptied, this, &Run::later);
}

Run::~Run() {
    for (Worker* worker : std::as_const(workers_))
        worker->kill();
    // Workers go before the members that they refer to, also those that have ended and await deletion.
    qDeleteAll(findChildren<Worker*>(Qt::FindDirectChildrenOnly));
}

void Run::start() {
    QTimer::singleShot(0, this, qOverload<>(&Run::discover));
}

void Run::stop() {
    ++stopsAsked_;
    later();
}

void Run::discover() {
    if (phase_ != Phase::Discovering)
        return;
    if (const Status usable = context_.scratch.status(); !usable)
        return giveUp(Cause::CouldNotStart, usable.error().message);
    if (plan_.guardsBuild) {
        guarding_.start([targets = plan_.targets] { return std::make_shared<const BuildGuard>(targets); },
                        [this](std::shared_ptr<const BuildGuard> guard) {
                            buildGuard_ = std::move(guard);
                            later();
                        });
    }
    for (Target& target : plan_.targets) {
        if (!target.suite && phase_ == Phase::Discovering)
            discover(target);
    }
    // The cores that discovery leaves idle can load the first workers.
    std::vector<TargetId> isolated;
    for (const Target& target : plan_.targets) {
        if (target.isolation == Isolation::ProcessPerClass && !target.suite && !plan_.waitForDebugger)
            isolated.push_back(target.id);
    }
    const int spare = std::min(plan_.workers, usableCores() - int(discoveries_.size()));
    for (int at = 0; at < spare && !isolated.empty() && phase_ == Phase::Discovering; ++at)
        std::ignore = idleHosts_.start(isolated[size_t(at) % isolated.size()]);
    later();
}

void Run::discover(Target& target) {
    // A process that is to run all of a suite's classes can find them too.
    const bool goesOnToRun = target.isolation != Isolation::ProcessPerClass;
    const auto started = idleHosts_.start(target.id, !goesOnToRun);
    if (!started)
        return giveUp(Cause::CouldNotStart, started.error().message);
    IdleHost* host = *started;
    auto* discovery =
        new Discovery(*host->connection, target,
                      plan_.findsSources ? Discovery::Detail::WithSources : Discovery::Detail::Names,
                      plan_.waitForDebugger ? std::chrono::milliseconds::max() : plan_.discoveryTimeout);
    discoveries_.emplace_back(discovery);
    connect(discovery, &Discovery::finished, this, [=, this, &target](const auto& suite) {
        if (phase_ != Phase::Discovering)
            return;
        if (!suite) {
            const QString where = state_->installNames().size() > 1 ? "on " + target.installName + ": " : "";
            return giveUp(Cause::CouldNotStart, where + suite.error().message);
        }
        target.suite = *suite;
        if (goesOnToRun)
            host->cases = discovery->hostsCases();
        else
            idleHosts_.retire(*host->connection);
        later();
    });
}

void Run::beginRunning() {
    auto planned = planJobs(plan_);
    if (!planned)
        return giveUp(Cause::CouldNotStart, planned.error().message);
    phase_ = Phase::Running;
    discoveries_.clear();
    roundJobs_ = std::move(planned->jobs);
    const qint64 jobs = qint64(roundJobs_.size()) * (plan_.untilFailure ? 1 : plan_.rounds);
    RunStarted started{.targets = plan_.targets,
                       .workers = int(std::clamp<qint64>(jobs, 1, std::max(1, plan_.workers))),
                       .shard = planned->shard,
                       .emptyShard = planned->emptyShard};
    for (const WorkerJob& job : roundJobs_)
        started.classes.insert(started.classes.end(), job.classes.begin(), job.classes.end());
    queue_.add(roundJobs_);
    context_.report(started);
    for (const QString& notice : std::as_const(planned->notices))
        context_.report(Notice{notice});
}

/// Ends a run that has not begun: its queue stays empty, so it goes on to clean up.
void Run::giveUp(Cause cause, const QString& why) {
    phase_ = Phase::Running;
    if (!state_->problem(cause))
        context_.report(RunFailed{{cause, why}});
    later();
}

void Run::later() {
    QMetaObject::invokeMethod(this, &Run::advance, Qt::QueuedConnection);
}

void Run::advance() {
    heedStops();
    const auto isKnown = [](const Target& target) { return bool(target.suite); };
    if (phase_ == Phase::Discovering && !guarding_.isRunning() && std::ranges::all_of(plan_.targets, isKnown))
        beginRunning();
    if (phase_ != Phase::Running)
        return;
    startJobs();
    keepStandbys();
    if (queue_.waiting().empty() && workers_.isEmpty() && idleHosts_.isEmpty() && !guarding_.isRunning())
        cleanUp();
}

void Run::heedStops() {
    const QString stopped = stoppedRunError.toString();
    for (; stopsHeeded_ < stopsAsked_ && phase_ != Phase::Finished; ++stopsHeeded_) {
        if (stopsHeeded_ > 0) {
            if (phase_ == Phase::Discovering)
                giveUp(Cause::Stopped, stopped);
            std::ranges::for_each(workers_, &Worker::kill);
            continue;
        }
        cancel(std::nullopt, "the run was stopped.");
        context_.report(RunFailed{{Cause::Stopped, stopped}});
        QTimer::singleShot(timeToFinishScenario, Qt::PreciseTimer, this,
                           [this] { std::ranges::for_each(workers_, &Worker::askToExit); });
        QTimer::singleShot(timeToStop, Qt::PreciseTimer, this, &Run::stop);
    }
}

/// Queues a round as soon as the one before has no job waiting, so that no worker stands idle.
void Run::queueNextRound() {
    if (round_ >= plan_.rounds || !queue_.waiting().empty() || !cancelledSuites_.isEmpty())
        return;
    if (plan_.untilFailure && (!workers_.isEmpty() || !deservesAnotherRound(*state_)))
        return;
    ++round_;
    for (WorkerJob& job : roundJobs_) {
        for (PlannedClass& planned : job.classes) {
            planned.id.round = round_;
            context_.report(ClassQueued{planned});
        }
    }
    queue_.add(roundJobs_);
}

void Run::startJobs() {
    if (!cancelledSuites_.isEmpty()) {
        const auto isCancelled = [this](const WorkerJob& job) {
            return cancelledSuites_.contains(job.target().suite);
        };
        for (const WorkerJob& job : queue_.withdraw(isCancelled))
            failUndispatched(job, Origin::NotRun, cancelledSuites_[job.target().suite]);
    }
    for (queueNextRound(); !queue_.waiting().empty() && workers_.size() < state_->workers();
         queueNextRound()) {
        auto job = queue_.take();
        if (job) {
            dispatch(std::move(*job));
            continue;
        }
        if (const QString why = queue_.holdUp(); !explainedHoldUps_.contains(why)) {
            explainedHoldUps_.insert(why);
            context_.report(Notice{"workers are waiting: " + why});
        }
        return;
    }
}

void Run::dispatch(WorkerJob job) {
    auto host = idleHosts_.take(job.target());
    if (!host) {
        queue_.release(job);
        return failUndispatched(job, Origin::Lost, host.error().message);
    }
    auto* worker = new Worker(context_, std::move(*host), std::move(job), freeSlot());
    worker->setParent(this);
    workers_ += worker;
    connect(worker, &Worker::underWay, this, &Run::later);
    connect(worker, &Worker::wantsToStop, this, [this, worker] {
        cancel(worker->job().target().suite, "an earlier scenario failed, and stopOnFail is set.");
    });
    connect(worker, &Worker::ended, this, [this, worker](const std::vector<PlannedClass>& unfinished) {
        workers_.removeOne(worker);
        queue_.release(worker->job());
        if (!unfinished.empty()) {
            WorkerJob rest = worker->job();
            rest.classes = unfinished;
            queue_.addFirst(std::move(rest));
        }
        worker->deleteLater();
        later();
    });
}

void Run::failUndispatched(const WorkerJob& job, Origin origin, const QString& why) {
    for (const PlannedClass& planned : job.classes) {
        ClassLedger ledger(context_, {.id = planned.id, .at = context_.elapsed()});
        ledger.failTheRest(origin, why);
        ledger.close();
    }
}

/// Starts nothing more of one suite, or of any.
void Run::cancel(std::optional<int> suite, const QString& why) {
    for (const Target& target : plan_.targets) {
        if (suite.value_or(target.id.suite) == target.id.suite)
            cancelledSuites_[target.id.suite] = why;
    }
    for (Worker* worker : std::as_const(workers_)) {
        if (cancelledSuites_.contains(worker->job().target().suite))
            worker->cancel(cancelledSuites_[worker->job().target().suite]);
    }
}

void Run::keepStandbys() {
    std::vector<TargetId> wanted;
    for (size_t at = 0; at < queue_.waiting().size(); ++at) {
        const TargetId next = queue_.waiting()[at].target();
        // The process that discovered a whole suite is worth keeping, however far back its job waits.
        const bool discovered = state_->target(next).isolation != Isolation::ProcessPerClass;
        if (int(at) < state_->workers() || discovered)
            wanted.push_back(next);
    }
    // A new standby would only take the processor from workers whose classes are waiting for them.
    const auto starting = int(std::ranges::count_if(workers_, &Worker::isStarting));
    idleHosts_.keepStandbys(wanted, plan_.waitForDebugger ? 0 : state_->workers() - starting);
}

void Run::cleanUp() {
    phase_ = Phase::CleaningUp;
    const Duration wallClock = context_.elapsed();
    if (!plan_.waitForDebugger)
        rememberCostsOf(*state_);
    if (context_.scratch.keepsEverything() && !state_->attempts().empty())
        context_.report(Notice{"scratch folders are kept in " + context_.scratch.path()});
    const auto finish = [this, wallClock] {
        heedStops();
        phase_ = Phase::Finished;
        context_.report(RunFinished{wallClock});
    };
    guarding_.start([guard = buildGuard_] { return guard ? guard->change() : std::nullopt; },
                    [this, finish](const std::optional<QString>& changed) {
                        if (changed)
                            context_.report(RunFailed{
                                {Cause::BuildChanged,
                                 QString("%1, so the results may mix two builds: %2")
                                     .arg(changedBuildOpening, QDir::toNativeSeparators(*changed))}});
                        context_.scratch.whenClean(this, finish);
                    });
}

int Run::freeSlot() const {
    int slot = 0;
    while (std::ranges::find(workers_, slot, &Worker::slot) != workers_.end())
        ++slot;
    return slot;
}

} // namespace atlas
