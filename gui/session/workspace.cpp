#include "gui/session/workspace.h"

#include "core/base/files.h"
#include "core/project/build.h"
#include "core/project/project.h"
#include "core/run/discovery.h"
#include "core/staging/install.h"
#include "core/staging/private_copy.h"
#include "gui/settings/preferences.h"

#include <QFileInfo>

namespace atlas::gui {

struct Workspace::Prepared {
    bool unchanged = false;
    bool missing = false;
    QString error;
    WatchedPaths watched;
    Stamp stamp;
    std::optional<Setup> setup;
    std::shared_ptr<PrivateCopy> copy;
};

Workspace::Workspace(const Preferences& preferences, QObject* parent)
    : QObject(parent), preferences_(preferences) {
    connect(&watcher_, &SettleWatcher::settled, this, &Workspace::outdated);
    connect(&sourceWatcher_, &SettleWatcher::settled, this, &Workspace::sourcesEdited);
    connect(&preferences, &Preferences::changed, this, [this](const Choices& before) {
        if (before.watch != preferences_->watch)
            watchSources();
    });
}

void Workspace::open(const QString& path) {
    const QString absolute = absolutePath(path); // `path` may be our own member.
    close();
    path_ = absolute;
    if (!isProjectOrSolution(path_)) {
        assembly_ = path_;
        return refresh();
    }
    enter(Phase::Opening);
    job_.start([absolute] { return findScenarioProjects(absolute); },
               [this](const Expected<QStringList>& projects) {
                   if (!projects)
                       return fail(Phase::Failed, projects.error().message);
                   if (projects->size() > 1) {
                       fail(Phase::Failed,
                            tr("The solution has several scenario projects. Open one of them."));
                       emit severalProjects(*projects);
                       return;
                   }
                   project_ = projects->first();
                   watchSources();
                   locate();
               });
}

void Workspace::close() {
    abandon();
    path_ = project_ = assembly_ = buildOutput_ = QString();
    target_ = {};
    setup_.reset();
    stamp_ = {};
    lastBuildFailed_ = false;
    copy_.reset();
    watchSources();
    enter(Phase::Closed);
}

void Workspace::watchSources() {
    listingSources_.cancel();
    sourceWatcher_.stop();
    if (preferences_->watch && !project_.isEmpty())
        listingSources_.start(std::bind_front(sourcesOf, project_),
                              [this](const WatchedPaths& sources) { sourceWatcher_.watch(sources); });
}

Build* Workspace::startSdk(bool compile) {
    abandon();
    auto* sdk = new Build({project_, preferences_->configuration, preferences_->install().folder},
                          compile ? Build::Goal::Compile : Build::Goal::Locate);
    process_.reset(sdk);
    // It may not be destroyed from within its own signal.
    connect(sdk, &Build::finished, this, [this] { process_.release()->deleteLater(); });
    return sdk;
}

void Workspace::locate() {
    connect(startSdk(false), &Build::finished, this, [this](const Expected<QString>& assembly) {
        if (!assembly)
            return fail(Phase::Failed, assembly.error().message);
        assembly_ = *assembly;
        refresh();
    });
}

void Workspace::build() {
    Build* sdk = startSdk(true);
    buildOutput_.clear();
    connect(sdk, &Build::printed, this, [this, sdk] {
        buildOutput_ = sdk->output();
        emit buildPrinted();
    });
    connect(sdk, &Build::finished, this, [this](const Expected<QString>& built) {
        lastBuildFailed_ = !built;
        if (built)
            return assembly_.isEmpty() ? locate() : refresh();
        cancelBuild();
        emit buildFailed(built.error().message);
    });
    beforeBuild_ = phase_;
    enter(Phase::Building);
    emit buildPrinted();
}

void Workspace::cancelBuild() {
    abandon();
    if (!assembly_.isEmpty())
        watcher_.watch(watched_, stamp_.files);
    fail(beforeBuild_, error_);
}

Workspace::Prepared Workspace::prepare(const QString& assembly, const QString& install, const Stamp& loaded,
                                       const WatchedPaths& watched) {
    if (!loaded.files.isEmpty() && loaded == Stamp{fingerprint(watched), install})
        return {.unchanged = true};
    // Until the file is known to be a test assembly, its folder may be anything, and is not scanned.
    Prepared prepared{.watched = {{assembly}}};
    prepared.stamp = {fingerprint(prepared.watched), install};
    prepared.missing = !QFileInfo::exists(assembly);
    const auto setup = checkSetup(assembly, install);
    if (!setup) {
        prepared.error = setup.error().message;
        return prepared;
    }
    prepared.setup = *setup;
    const QString output = QFileInfo(assembly).absolutePath();
    prepared.watched = {QStringList{output} + setup->inputPaths() + codeOfInstall(install),
                        {QFileInfo(output).absolutePath()}};
    prepared.stamp.files = fingerprint(prepared.watched);
    if (const auto checked = checkInstall(install); !install.isEmpty() && !checked)
        prepared.error = checked.error().message;
    else if (const auto copy = PrivateCopy::create(assembly, install))
        prepared.copy = destroyedInBackground(*copy);
    else
        prepared.error = copy.error().message;
    return prepared;
}

void Workspace::refresh(bool force) {
    if (assembly_.isEmpty())
        return open(path_);
    abandon();
    const Stamp known = force || !target_.suite ? Stamp() : stamp_;
    enter(Phase::Loading);
    job_.start(std::bind(prepare, assembly_, preferences_->install().folder, known, watched_),
               [this](const Prepared& prepared) {
                   if (!prepared.unchanged)
                       return discover(prepared);
                   watcher_.watch(watched_, stamp_.files);
                   enter(Phase::Ready);
                   emit loaded(false);
               });
}

void Workspace::discover(const Prepared& prepared) {
    setup_ = prepared.setup;
    copy_ = prepared.copy;
    watched_ = prepared.watched;
    lastBuildFailed_ = lastBuildFailed_ && stamp_.files == prepared.stamp.files;
    stamp_ = prepared.stamp;
    watcher_.watch(watched_, stamp_.files);
    target_ = {};
    if (!copy_)
        return fail(prepared.missing && !project_.isEmpty() ? Phase::Unbuilt : Phase::Failed, prepared.error);

    target_ = {.assembly = copy_->assembly(), .install = stamp_.install, .original = assembly_};
    auto* discovery = new Discovery(target_, Discovery::Detail::WithSources);
    process_.reset(discovery);
    connect(discovery, &Discovery::finished, this,
            [this](const Expected<std::shared_ptr<const Suite>>& suite) {
                process_.release()->deleteLater();
                if (!suite)
                    return fail(Phase::Failed,
                                QString(suite.error().message).replace(target_.assembly, assembly_));
                target_.suite = destroyedInBackground(*suite);
                enter(Phase::Ready);
                emit loaded(true);
            });
}

void Workspace::abandon() {
    job_.cancel();
    process_.reset();
    watcher_.stop();
}

void Workspace::enter(Phase phase) {
    phase_ = phase;
    emit phaseChanged();
}

void Workspace::fail(Phase phase, const QString& error) {
    error_ = error;
    enter(phase);
    emit failed();
}

} // namespace atlas::gui
