#pragma once

#include "gui/results/run_follower.h"
#include "gui/session/archive.h"
#include "gui/session/runner.h"
#include "gui/session/side_by_side.h"
#include "gui/session/worker_output.h"
#include "gui/session/workspace.h"
#include "gui/settings/preferences.h"

namespace atlas {
class Fixture;
}

namespace atlas::gui {

/// What to run on the chosen installs.
struct RunRequest {
    NamedPicks picks;
    bool debug = false;
    bool untilFailure = false;
    QString fixtureFile; ///< For a run that builds a fixture, which takes only the first install.
};

/// All that the window shows, without its widgets. It takes a request through build, reload and run.
class Session : public QObject {
    Q_OBJECT
public:
    enum class Phase {
        Closed,
        Loading, ///< The workspace is busy, or the tree has yet to follow it.
        Idle,
        Preparing, ///< A request waits for its build and its load.
        Running,
        Stopping,
        WritingFixture,
    };

    explicit Session(Preferences& chosen, QObject* parent = nullptr);
    ~Session() override;

    /// Ends any run. With `thenRun`, runs everything once it has loaded.
    void open(const QString& path, bool thenRun = false);
    void close();
    void build();
    void reload();
    /// With `installs`, it chooses those first.
    void run(RunRequest request, const QStringList& installs = {});
    /// Runs the scenarios that these results came from.
    void rerun(const Rerun& results);
    void rerun(const TestResult& result) { rerun(Rerun{.failures = {result}}); }
    void stop();

    Phase phase() const;
    /// A run is under way or being prepared.
    bool isRunning() const { return pending_.has_value() || runner_.isRunning(); }
    bool canRun() const;
    const Workspace& workspace() const { return workspace_; }
    /// Of what is open; empty if nothing is.
    QString name() const;

    /// Those that the commands apply to, the baseline first.
    QStringList installNames() const;
    void chooseInstalls(const QStringList& names);
    QString expectationsFile() const;
    /// That file, or else where a new one should go.
    QString suggestedExpectationsFile() const;
    /// Remembers the file and judges again, without a run.
    void useExpectations(const QString& file);
    /// The line that runs these scenarios from a shell.
    QString commandFor(const Picks& picks) const;

    /// Of the current run, or the one before.
    const RunRequest& request() const { return request_; }
    const RunState& progress() const { return runner_.state(); }
    const Timeline& timeline() const { return timeline_; }
    QString workerOutput() const { return workerOutput_.text(); }
    /// For "again" and for watch mode.
    const std::optional<RunRequest>& repeatable() const { return repeatable_; }
    /// Null until a run has ended, and during the next.
    const std::shared_ptr<const RunState>& result() const { return result_; }
    /// It ran on the installs that are chosen, and nothing that it ran from has changed since.
    bool isResultCurrent() const { return result_ && resultIsCurrent_; }
    bool wasStopped() const { return isResultCurrent() && result_->problem(Cause::Stopped); }

    const SideBySide& sideBySide() const { return sideBySide_; }
    /// Null unless several installs are chosen and have results.
    std::shared_ptr<const Parity> parity() const { return sideBySide_.parity(); }
    bool isParityStale() const { return sideBySide_.isStale(); }
    /// That of the run which gave a result of the tree.
    QString serverLogOf(const TestResult& result, int install) const;

    const std::vector<ArchivedRun>& earlierRuns() const { return earlierRuns_; }
    QString historyStore() const { return Archive(archiveOwner_).historyStore(); }

    Preferences& preferences;
    ScenarioModel model;

signals:
    /// Something that decides what can be done has changed.
    void stateChanged();
    void aboutToClose();
    /// The tree has other scenarios or other inputs than before.
    void reloaded();
    void parityChanged();
    void runStarted();
    /// After the model and the timeline have taken them.
    void runReported(const std::vector<atlas::RunEvent>& events);
    void runFinished(const std::shared_ptr<const atlas::RunState>& result);
    /// A request ended without a run: its build or its load failed, or it was stopped.
    void runAbandoned();
    void fixtureWritten(const atlas::Status& status);
    void archiveChanged();
    void installNeeded();
    void problem(const QString& title, const QString& cause);

private:
    void onChoicesChanged(const Choices& before);
    void catchUp();
    void onLoaded();
    bool treeFitsTheWorkspace() const;
    bool inputsHaveChanged() const;
    void judge();

    RunPlan planFor(const RunRequest& request) const;
    void launch();
    void abandonRequest();
    void onReported(const std::vector<RunEvent>& events);
    void onFinished(const std::shared_ptr<const RunState>& result);
    void writeFixture();
    std::function<Status()> resultsWriter() const;
    void record();

    Workspace workspace_;
    RunFollower follower_{model};
    SideBySide sideBySide_{model};
    Timeline timeline_;
    WorkerOutput workerOutput_;

    std::optional<RunRequest> pending_;
    std::optional<RunRequest> repeatable_;
    RunRequest request_;
    bool outdated_ = false; ///< The workspace is to be refreshed once nothing needs its files.
    bool edited_ = false;   ///< Likewise, watch mode is to build and run.
    std::vector<NamedInstall> chosen_;

    std::shared_ptr<const RunState> result_;
    bool resultIsCurrent_ = false;
    std::shared_ptr<Fixture> fixture_;
    QString archiveOwner_;
    std::vector<ArchivedRun> earlierRuns_;

    Job treeJob_{Job::Lane::Ordered};
    Job archiveJob_{Job::Lane::Ordered};
    Job fixtureJob_;
    Runner runner_; ///< Last, so that its workers end before the copies that they run from go.
};

} // namespace atlas::gui
