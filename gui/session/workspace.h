#pragma once

#include "core/base/head_tail.h"
#include "core/installs/fetch_progress.h"
#include "core/latest/loaded_target.h"

#include <list>

namespace atlas::gui {

class Preferences;

/// The open repository: builds it, keeps a private copy of each suite on each chosen install, and lists
/// their scenarios.
class Workspace : public QObject {
    Q_OBJECT
public:
    enum class Phase { Closed, Opening, Fetching, Unbuilt, Building, Loading, Ready, Failed };

    explicit Workspace(const Preferences& preferences, QObject* parent = nullptr);

    /// A folder, a solution, a project, an assembly or an atlas.json.
    void open(const QString& path);
    void close();
    /// Compiles the projects, then as refresh().
    void build();
    /// Ends a build or a download.
    void cancel();
    /// Loads again what has changed, or everything when forced. Ends in loaded() or failed().
    void refresh(bool force = false);

    Phase phase() const { return phase_; }
    bool isBusy() const { return isCancellable() || phase_ == Phase::Opening || phase_ == Phase::Loading; }
    bool isCancellable() const { return phase_ == Phase::Building || phase_ == Phase::Fetching; }
    bool canBuild() const { return !repository_.solutions.isEmpty() || !repository_.projects.isEmpty(); }
    const QString& path() const { return path_; }
    const Repository& repository() const { return repository_; }
    std::vector<NamedInstall> knownInstalls() const;
    /// Those in the toolbar. The targets follow them with the next refresh().
    std::vector<NamedInstall> chosenInstalls() const;
    const std::vector<BuiltSuite>& suites() const { return suites_; }
    /// By suite, then by install. They can run only in Phase::Ready.
    const std::vector<LoadedTarget>& targets() const { return targets_; }
    /// Of all targets, each once, and without those about the game for suites that need none.
    std::vector<SetupProblem> setupProblems() const;
    /// Where a file is that a suite's symbols name; empty if it is not on this machine.
    QString findSource(const QString& recorded) const;
    const QString& error() const { return error_; }
    /// The files that are loaded are from before a build that failed.
    bool lastBuildFailed() const { return lastBuildFailed_; }
    QString buildOutput() const { return QString::fromUtf8(buildOutput_.bytes()); }

signals:
    void phaseChanged();
    void fetchProgressed(const QString& version, const atlas::FetchProgress& progress);
    void buildPrinted();
    void buildFailed(const QString& errors);
    void loaded();
    /// No loaded() will follow the last open(), build() or refresh().
    void failed();
    /// Something that refresh() would take in has changed and settled.
    void outdated();
    void sourcesEdited();

private:
    /// Takes the next step towards Phase::Ready: read the repository, fetch, build or locate, then load.
    void advance();
    void readRepository();
    void fetch(const QString& version);
    void findSuites();
    void load();
    void discover(size_t next);
    void watchInputs();
    void watchSources();
    template <typename Process>
    Process* adopt(Process* process);
    void abandon();
    void enter(Phase phase);
    void fail(Phase phase, const QString& error);

    const Preferences& preferences_;
    Phase phase_ = Phase::Closed;
    Phase restingPhase_ = Phase::Closed; ///< The last one that was not busy.
    QString path_;
    Repository repository_;
    bool repositoryIsRead_ = false;
    bool wantsBuild_ = false;
    std::optional<QString> locatedIn_; ///< The configuration that the suites are of.
    std::vector<BuiltSuite> suites_;
    std::vector<LoadedTarget> targets_;
    size_t nextToDiscover_ = 0;
    QString error_;
    HeadTail buildOutput_;
    QDateTime lastGoodBuild_;
    bool lastBuildFailed_ = false;

    std::list<SettleWatcher> inputWatchers_;
    SettleWatcher settingsWatcher_;
    SettleWatcher sourceWatcher_;
    QStringList watchedProjects_;
    Job listingSources_;
    Job job_;
    std::list<std::unique_ptr<QObject>> processes_; ///< Last, so that they end before their copies go.
};

} // namespace atlas::gui
