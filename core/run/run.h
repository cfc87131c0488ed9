#pragma once

#include "core/background/job.h"
#include "core/run/build_guard.h"
#include "core/run/host_pool.h"
#include "core/run/job_queue.h"

namespace atlas {

class Discovery;
class Worker;

/// Carries out a plan from the event loop: discovery, then the queue and its workers, then the clean-up.
/// Destroying it ends every worker at once.
class Run : public QObject {
    Q_OBJECT
public:
    explicit Run(RunPlan plan, QObject* parent = nullptr);
    ~Run() override;

    void start();
    /// Gives the workers 5 s to end; a second call gives them none. What they never reached fails.
    /// A run that is stopped before its RunFinished is never green.
    void stop();

    /// It changes only with an event, and outlives the run.
    std::shared_ptr<const RunState> state() const { return state_; }

signals:
    /// The state already has the event. Never from within start() or stop().
    void reported(const atlas::RunEvent& event);

private:
    enum class Phase { Discovering, Running, CleaningUp, Finished };

    void discover();
    void discover(Target& target);
    void beginRunning();
    void giveUp(Cause cause, const QString& why);
    /// Does whatever can be done now. Everything that may unblock the run asks for it through later().
    void advance();
    void later();
    void heedStops();
    void queueNextRound();
    void startJobs();
    void dispatch(WorkerJob job);
    void failUndispatched(const WorkerJob& job, Origin origin, const QString& why);
    void cancel(std::optional<int> suite, const QString& why);
    void keepStandbys();
    void cleanUp();
    int freeSlot() const;

    RunPlan plan_;
    const std::shared_ptr<RunState> state_;
    RunContext context_;
    Phase phase_ = Phase::Discovering;
    HostPool idleHosts_;
    std::vector<std::unique_ptr<Discovery>> discoveries_;
    JobQueue queue_;
    std::vector<WorkerJob> roundJobs_;
    int round_ = 1;
    QList<Worker*> workers_;
    int stopsAsked_ = 0;
    int stopsHeeded_ = 0;
    QMap<int, QString> cancelledSuites_; ///< With the reason.
    QSet<QString> explainedHoldUps_;
    std::shared_ptr<const BuildGuard> buildGuard_;
    Job guarding_;
};

} // namespace atlas
