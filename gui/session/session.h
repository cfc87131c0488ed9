#pragma once

#include "core/base/head_tail.h"
#include "gui/results/scenario_model.h"
#include "gui/results/timeline.h"
#include "gui/session/archive.h"
#include "gui/session/installs_run.h"
#include "gui/session/runner.h"
#include "gui/session/workspace.h"
#include "gui/settings/preferences.h"

namespace atlas {
class Fixture;
}

namespace atlas::gui {

struct RunRequest {
    Selection selection;
    bool debug = false;
    bool untilFailure = false;
    QList<Install> installs;  ///< For a run on several, the baseline first.
    QString expectationsFile; ///< The known divergences between those; may be empty.
    QString fixtureFile;      ///< For a run that builds a fixture.
};

/// All that the window shows, without its widgets. It takes a request through build, reload and run.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(Preferences& chosen, QObject* parent = nullptr);
    ~Session() override;

    /// Ends any run. With `thenRun`, runs everything once it has loaded.
    void open(const QString& path, bool thenRun = false);
    void close();
    void run(RunRequest request);
    void stop();

    /// A run is under way or being prepared.
    bool isRunning() const { return pending_.has_value() || runner.isRunning(); }
    bool canRun() const;
    /// The plan for one target, with the user's options.
    RunPlan planFor(const RunRequest& request) const;
    /// That of the current run, or the one before.
    const RunRequest& request() const { return request_; }
    /// The last one on one install, for "again" and for watch mode.
    const std::optional<RunRequest>& repeatable() const { return repeatable_; }
    int round() const { return round_; }
    /// Null until a run has ended, and during the next.
    const std::shared_ptr<const RunState>& result() const { return result_; }
    /// Nothing that it ran from has changed since.
    bool isResultCurrent() const;
    const std::vector<ArchivedRun>& earlierRuns() const { return earlierRuns_; }
    QString workerOutput() const { return QString::fromUtf8(workerOutput_.bytes()); }

    /// Of what is open; empty if nothing is.
    QString name() const;
    QString historyStore() const;
    /// Those that the commands apply to, the baseline first.
    QStringList installNames() const;
    /// Null unless several installs are chosen and have results.
    std::shared_ptr<const Parity> parity() const { return onInstalls.parity(); }
    bool isParityStale() const { return onInstalls.isStale(); }
    bool wasStopped() const { return result_ && result_->problem(Cause::Stopped); }
    QString expectationsFile() const;
    /// That file, or else where a new one should go.
    QString suggestedExpectationsFile() const;
    /// Remembers the file and judges again, without a run.
    void useExpectations(const QString& file);
    QString serverLogOf(const TestResult& result, int install) const;
    void rerun(const TestResult& result);

    Preferences& preferences;
    Workspace workspace;
    ScenarioModel model;
    Timeline timeline;
    InstallsRun onInstalls;

signals:
    /// Something that decides what can be done has changed.
    void stateChanged();
    void parityChanged();
    void runStarted();
    void runFinished(const std::shared_ptr<const atlas::RunState>& result);
    /// A request ended without a run: its build or its load failed, or it was stopped.
    void runAbandoned();
    void fixtureWritten(const atlas::Status& status);
    void archiveChanged();
    void installNeeded();
    void problem(const QString& title, const QString& cause);

private:
    void onChoicesChanged(const Choices& before);
    void onOutdated();
    void rerunEdits();
    void onLoaded(bool anew);
    void onReported(const std::vector<RunEvent>& events);
    void onFinished(const std::shared_ptr<const RunState>& result);
    bool needsTheLoadedFiles() const;
    void keepPartialResults();
    void launch();
    void launchOnInstalls();
    void start(RunPlan plan);
    void writeFixture();
    void abandonRequest();
    void record();

    std::optional<RunRequest> pending_;
    std::optional<RunRequest> repeatable_;
    RunRequest request_;
    int followed_ = 0; ///< The target that the tree shows; -1 for none.
    int round_ = 0;
    bool outdated_ = false;
    bool edited_ = false;
    bool rerunWhenLoaded_ = false;
    std::shared_ptr<const RunState> result_;
    Stamp resultStamp_;
    std::shared_ptr<Fixture> fixture_;
    std::vector<ArchivedRun> earlierRuns_;
    HeadTail workerOutput_;
    Job treeJob_{Job::Lane::Ordered};
    Job archiveJob_{Job::Lane::Ordered};
    Job fixtureJob_;

public:
    Runner runner; ///< Last, so that its workers end before the copies that they run from go.
};

} // namespace atlas::gui
