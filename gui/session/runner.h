#pragma once

#include "core/background/job.h"
#include "core/run/plan.h"
#include "core/state/run_state.h"

#include <QElapsedTimer>
#include <QTimer>

namespace atlas {
class Run;
}

namespace atlas::gui {

/// Holds one run at a time, and passes its events on in batches, at a rate that views can follow.
class Runner : public QObject {
    Q_OBJECT
public:
    explicit Runner(QObject* parent = nullptr);
    ~Runner() override;

    void start(RunPlan plan);
    void stop();
    /// Passes on what has happened so far, and ends the workers at once, without a result.
    void abandon();

    bool isRunning() const { return run_ != nullptr; }
    bool isStopping() const { return stopping_; }
    /// Of the current run, or the one before.
    const RunState& state() const { return *state_; }

signals:
    void reported(const std::vector<atlas::RunEvent>& events);
    /// From the server's log, about the scenario that the class has last started.
    void bootObserved(const atlas::AttemptId& id, bool booting);
    /// After the last batch.
    void finished(const std::shared_ptr<const atlas::RunState>& result);

private:
    struct LiveClass {
        QString scratch;
        QElapsedTimer sinceStart;
    };
    void flush();
    void probeBoots();

    std::unique_ptr<Run> run_;
    std::vector<RunEvent> queue_;
    std::shared_ptr<const RunState> state_ = std::make_shared<RunState>();
    bool stopping_ = false;
    QHash<AttemptId, LiveClass> live_;
    QTimer batch_;
    QTimer probe_;
    Job probing_;
};

} // namespace atlas::gui
