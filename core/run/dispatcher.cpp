#include "core/run/dispatcher.h"

#include "core/process/cores.h"
#include "core/run/discovery.h"
#include "core/run/planning.h"
#include "core/run/run.h"
#include "core/run/worker.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

// Of the 5 s that a stop gives, the last 2 are for the harness to shut its server down.
constexpr auto timeToFinishScenario = 3s;
constexpr auto timeToStop = 5s;
constexpr std::chrono::seconds shortestDiscoveryTimeout = 60s;

} // namespace

Dispatcher::Dispatcher(Run& run, RunPlan plan)
    : run_(run), plan_(std::move(plan)),
      recorder_(plan_), context_{plan_, scratch_, [this](const RunEvent& event) {
                                     recorder_.observe(event);
                                     emit run_.reported(event);
                                 }} {
    context_.clock.start();
}

Dispatcher::~Dispatcher() {
    for (Worker* worker : workers_)
        worker->kill();
    // Before the members that they refer to.
    qDeleteAll(findChildren<Worker*>(Qt::FindDirectChildrenOnly));
}

void Dispatcher::start() {
    QTimer::singleShot(0, this, &Dispatcher::discover);
}

void Dispatcher::stop() {
    // From the event loop, since a listener may call this in the middle of an event.
    QTimer::singleShot(0, this, [this] {
        if (phase_ == Phase::Finished)
            return;
        if (std::exchange(result_.stopped, true))
            return endWorkers();
        cancel("the run was stopped.");
        QTimer::singleShot(timeToFinishScenario, Qt::PreciseTimer, this, [this] {
            for (Worker* worker : workers_) {
                if (worker->lane() >= 0)
                    worker->askToExit();
            }
        });
        QTimer::singleShot(timeToStop, Qt::PreciseTimer, this, &Dispatcher::endWorkers);
        advance();
    });
}

void Dispatcher::discover() {
    if (const Status usable = scratch_.status(); !usable)
        return abandon(usable.error());
    for (int target = 0; target < int(plan_.targets.size()) && phase_ == Phase::Discovering; ++target) {
        if (plan_.targets[size_t(target)].suite)
            continue;
        if (!sharesProcess()) {
            auto* discovery = new Discovery(plan_.targets[size_t(target)], Discovery::Detail::Names, this);
            connect(discovery, &Discovery::finished, this,
                    [this, target](const auto& suite) { setSuite(target, suite); });
            continue;
        }
        // The process that discovers goes on to run.
        const auto worker = startWorker(target);
        if (!worker)
            return abandon(worker.error());
        standbys_ += *worker;
        connect(*worker, &Worker::discovered, this, [this, target](const Expected<Suite>& suite) {
            suite ? setSuite(target, sortedSuite(*suite)) : setSuite(target, suite.error());
        });
        (*worker)->discoverAll();
    }
    if (const auto timeout = plan_.classTimeout) {
        const auto limit =
            std::clamp<std::chrono::seconds>(*timeout, shortestDiscoveryTimeout, std::chrono::days(1));
        QTimer::singleShot(limit, this, [this, limit] {
            if (phase_ == Phase::Discovering)
                abandon(Error{
                    QString(
                        "discovery did not finish within %1 s. Look for a theory's data source that hangs.")
                        .arg(limit.count())});
        });
    }
    beginRunning();
    if (phase_ == Phase::Discovering && !sharesProcess()) {
        // The cores that discovery leaves idle can load the first workers.
        const int spareCores = usableCores() - int(plan_.targets.size());
        std::vector<int> targets(size_t(std::max(0, std::min(plan_.workers, spareCores))));
        for (size_t i = 0; i < targets.size(); ++i)
            targets[i] = int(i % plan_.targets.size());
        keepStandbys(targets);
    }
}

void Dispatcher::setSuite(int target, const Expected<std::shared_ptr<const Suite>>& suite) {
    if (phase_ != Phase::Discovering)
        return;
    Target& where = plan_.targets[size_t(target)];
    if (!suite)
        return abandon(
            Error{(where.name.isEmpty() ? "" : "on " + where.name + ": ") + suite.error().message});
    where.suite = *suite;
    beginRunning();
}

void Dispatcher::beginRunning() {
    if (phase_ != Phase::Discovering ||
        !std::ranges::all_of(plan_.targets, [](const Target& t) { return bool(t.suite); }))
        return;
    auto planned = planJobs(plan_);
    if (!planned)
        return abandon(planned.error());
    phase_ = Phase::Running;
    result_.emptyShard = planned->emptyShard;
    if (plan_.selection.shard)
        plan_.selection.shard->split = planned->split;
    result_.workers =
        sharesProcess() ? 1 : std::clamp(int(planned->jobs.size()), 1, std::max(1, plan_.workers));
    RunStarted started{.workers = result_.workers};
    for (const Target& target : plan_.targets)
        started.suites.push_back(target.suite);
    for (const ClassJob& job : planned->jobs)
        started.classes.push_back(job.plan);
    queue_ = ClassQueue(std::move(planned->jobs));
    context_.report(started);
    advance();
}

void Dispatcher::advance() {
    while (phase_ == Phase::Running && !queue_.waiting().empty()) {
        if (cancelled_) {
            for (const ClassJob& job : queue_.takeTarget())
                failUndispatched(job, *cancelled_);
        } else if (freeLane() == result_.workers) {
            break;
        } else if (sharesProcess()) {
            dispatch(queue_.takeTarget());
        } else if (auto job = queue_.take()) {
            dispatch({std::move(*job)});
        } else {
            if (const QString why = queue_.holdUp(); !explainedHoldUps_.contains(why)) {
                explainedHoldUps_.insert(why);
                context_.report(Notice{"workers are waiting: " + why + " (--ignore-collections lifts this)"});
            }
            break;
        }
    }
    if (phase_ == Phase::Running && (!sharesProcess() || queue_.waiting().empty())) {
        std::vector<int> targets;
        for (size_t i = 0; i < std::min(queue_.waiting().size(), size_t(result_.workers)); ++i)
            targets.push_back(queue_.waiting()[i].plan.id.target);
        keepStandbys(targets);
    }
    const bool workLeft = phase_ == Phase::Discovering || !queue_.waiting().empty() || !workers_.isEmpty();
    if (workLeft || phase_ == Phase::Finished)
        return;
    phase_ = Phase::Finished;
    result_.wallClock = context_.elapsed();
    recorder_.finish(result_);
    if (scratch_.keepsEverything() && !result_.classes.empty())
        context_.report(Notice{"scratch folders are kept in " + scratch_.path()});
    scratch_.whenClean(this, [this] { emit run_.finished(result_); });
}

void Dispatcher::dispatch(std::vector<ClassJob> jobs) {
    const int target = jobs.front().plan.id.target;
    const auto standby = std::ranges::find(standbys_, target, &Worker::target);
    const auto worker =
        standby == standbys_.end() ? startWorker(target) : standbys_.takeAt(standby - standbys_.begin());
    const auto release = [this, job = jobs.front()] {
        if (!sharesProcess())
            queue_.release(job);
    };
    if (!worker) {
        release();
        for (const ClassJob& job : jobs)
            failUndispatched(job, worker.error().message);
        return;
    }
    connect(*worker, &Worker::ended, this, release);
    (*worker)->dispatch(std::move(jobs), freeLane());
}

void Dispatcher::keepStandbys(const std::vector<int>& targets) {
    if (plan_.waitForDebugger && !targets.empty())
        return;
    // A new standby would only take the processor from workers whose classes are waiting for them.
    const qsizetype most = (phase_ == Phase::Running ? result_.workers : plan_.workers) -
                           std::ranges::count_if(workers_, &Worker::isStarting);
    QList<Worker*> spare = std::exchange(standbys_, {});
    for (const int target : targets) {
        if (const auto found = std::ranges::find(spare, target, &Worker::target); found != spare.end()) {
            standbys_ += spare.takeAt(found - spare.begin());
        } else if (standbys_.size() < most) {
            if (const auto worker = startWorker(target)) // A failure is reported when a class needs one.
                standbys_ += *worker;
        }
    }
    for (Worker* worker : spare)
        worker->kill();
}

Expected<Worker*> Dispatcher::startWorker(int target) {
    auto started = Worker::start(context_, target, this);
    if (!started)
        return started;
    Worker* worker = *started;
    workers_ += worker;
    connect(worker, &Worker::underWay, this, &Dispatcher::advance, Qt::QueuedConnection);
    connect(worker, &Worker::failedFatally, this,
            [this] { cancel("an earlier scenario failed, and stopOnFail is set."); });
    connect(worker, &Worker::ended, this, [this, worker](const std::vector<ClassJob>& unfinished) {
        // Replacing a standby that died by itself could go on for ever; the next class starts its own.
        const bool wasStandby = standbys_.removeOne(worker);
        workers_.removeOne(worker);
        worker->deleteLater();
        for (const ClassJob& job : unfinished)
            queue_.requeue(job);
        if (!wasStandby || workers_.isEmpty())
            QMetaObject::invokeMethod(this, &Dispatcher::advance, Qt::QueuedConnection);
    });
    return worker;
}

void Dispatcher::failUndispatched(const ClassJob& job, const QString& why) {
    const Duration at = context_.elapsed();
    ClassLedger ledger(job, plan_.targets[size_t(job.plan.id.target)], {job.plan.id, -1, job.attempt, at},
                       context_.report);
    ledger.failUnreached(why);
    ledger.close(at, false);
}

void Dispatcher::cancel(const QString& why) {
    cancelled_ = why;
    for (Worker* worker : workers_)
        worker->cancel(why);
}

void Dispatcher::endWorkers() {
    if (phase_ == Phase::Discovering)
        return abandon(std::nullopt);
    for (Worker* worker : workers_)
        worker->kill();
}

void Dispatcher::abandon(std::optional<Error> error) {
    phase_ = Phase::WindingUp;
    result_.startError = std::move(error);
    for (Discovery* discovery : findChildren<Discovery*>())
        discovery->deleteLater();
    keepStandbys({});
    advance();
}

int Dispatcher::freeLane() const {
    int lane = 0;
    while (std::ranges::find(workers_, lane, &Worker::lane) != workers_.end())
        ++lane;
    return lane;
}

} // namespace atlas
