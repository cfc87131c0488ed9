#pragma once

#include "core/background/settle_watcher.h"
#include "core/check/setup.h"
#include "core/suite/target.h"
#include "gui/results/stamp.h"

#include <QPointer>

namespace atlas {
class Build;
class PrivateCopy;
} // namespace atlas

namespace atlas::gui {

class Preferences;

/// The open assembly or project: builds it, keeps a private copy of its output, and lists its scenarios.
class Workspace : public QObject {
    Q_OBJECT
public:
    enum class Phase { Closed, Opening, Unbuilt, Building, Loading, Ready, Failed };

    explicit Workspace(const Preferences& preferences, QObject* parent = nullptr);

    /// An assembly, a project or a solution.
    void open(const QString& path);
    void close();
    /// Compiles the project, then as refresh().
    void build();
    void cancelBuild();
    /// Loads again if the files or the install have changed, or when forced. Ends in loaded() or failed().
    void refresh(bool force = false);

    Phase phase() const { return phase_; }
    bool isBusy() const {
        return phase_ == Phase::Opening || phase_ == Phase::Building || phase_ == Phase::Loading;
    }
    const QString& path() const { return path_; }
    const QString& project() const { return project_; }
    const QString& assembly() const { return assembly_; }
    /// In the private copy, with its suite. Only in Phase::Ready.
    const Target& target() const { return target_; }
    const std::optional<Setup>& setup() const { return setup_; }
    const WatchedPaths& inputs() const { return watched_; }
    const Stamp& stamp() const { return stamp_; }
    const QString& error() const { return error_; }
    /// The files that are loaded are from before a build that failed.
    bool lastBuildFailed() const { return lastBuildFailed_; }
    const QString& buildOutput() const { return buildOutput_; }

signals:
    void phaseChanged();
    void severalProjects(const QStringList& projects);
    void buildPrinted();
    void buildFailed(const QString& errors);
    /// `anew` is false when nothing had changed.
    void loaded(bool anew);
    /// No loaded() will follow the last open(), build() or refresh().
    void failed();
    /// The output, a mod, a data file, a save or the install has changed and settled.
    void outdated();
    /// Likewise a source file of the project, in watch mode.
    void sourcesEdited();

private:
    struct Prepared;
    static Prepared prepare(const QString& assembly, const QString& install, const Stamp& loaded,
                            const WatchedPaths& watched);
    void watchSources();
    Build* startSdk(bool compile);
    void locate();
    void discover(const Prepared& prepared);
    void abandon();
    void enter(Phase phase);
    void fail(Phase phase, const QString& error = {});

    const Preferences& preferences_;
    Phase phase_ = Phase::Closed;
    Phase beforeBuild_ = Phase::Closed;
    QString path_;
    QString project_;
    QString assembly_;
    QString error_;
    QString buildOutput_;
    bool lastBuildFailed_ = false;
    Target target_;
    std::optional<Setup> setup_;
    Stamp stamp_;
    WatchedPaths watched_;
    SettleWatcher watcher_;
    SettleWatcher sourceWatcher_;
    Job listingSources_;
    std::shared_ptr<PrivateCopy> copy_;
    std::unique_ptr<QObject> process_; ///< A Build or a Discovery. Declared last, so that it ends first.
    Job job_;
};

} // namespace atlas::gui
