#pragma once

#include "core/run/recorder.h"
#include "core/run/worker_classes.h"
#include "core/scratch/scratch.h"

#include <QObject>

namespace atlas {

class Run;
class Worker;

/// A Run's inner workings: discovery, then the queue and its workers, then the result.
class Dispatcher : public QObject {
public:
    Dispatcher(Run& run, RunPlan plan);
    ~Dispatcher() override;

    void start();
    void stop();

private:
    enum class Phase { Discovering, Running, WindingUp, Finished };

    void discover();
    void setSuite(int target, const Expected<std::shared_ptr<const Suite>>& suite);
    void beginRunning();
    /// Fills free lanes and standbys, and finishes once nothing is left to do.
    void advance();
    void dispatch(std::vector<ClassJob> jobs);
    void keepStandbys(const std::vector<int>& targets);
    Expected<Worker*> startWorker(int target);
    void failUndispatched(const ClassJob& job, const QString& why);
    void cancel(const QString& why);
    void endWorkers();
    void abandon(std::optional<Error> error);
    int freeLane() const;

    bool sharesProcess() const { return plan_.isolation == RunPlan::Isolation::SharedProcess; }

    Run& run_;
    RunPlan plan_;
    Recorder recorder_;
    ScratchArea scratch_;
    RunContext context_;
    RunResult result_;
    Phase phase_ = Phase::Discovering;
    ClassQueue queue_;
    QList<Worker*> workers_; ///< All whose process is alive.
    QList<Worker*> standbys_;
    std::optional<QString> cancelled_;
    QSet<QString> explainedHoldUps_;
};

} // namespace atlas
