#include "gui/session/workspace.h"

#include "core/base/files.h"
#include "core/project/moved_source.h"
#include "core/project/project.h"
#include "gui/session/known_installs.h"
#include "gui/settings/preferences.h"

#include <QFileInfo>

namespace atlas::gui {

Workspace::Workspace(const Preferences& preferences, QObject* parent)
    : QObject(parent), preferences_(preferences) {
    connect(&settingsWatcher_, &SettleWatcher::settled, this, [this] {
        repositoryIsRead_ = false;
        emit outdated();
    });
    connect(&sourceWatcher_, &SettleWatcher::settled, this, &Workspace::sourcesEdited);
}

void Workspace::open(const QString& path) {
    const QString absolute = absolutePath(path); // `path` may be our own member.
    close();
    path_ = absolute;
    advance();
}

void Workspace::close() {
    abandon();
    settingsWatcher_.stop();
    path_.clear();
    repository_ = {};
    repositoryIsRead_ = wantsBuild_ = lastBuildFailed_ = false;
    suites_.clear();
    targets_.clear();
    buildOutput_ = HeadTail();
    lastGoodBuild_ = {};
    watchSources();
    enter(Phase::Closed);
}

void Workspace::build() {
    wantsBuild_ = true;
    advance();
}

void Workspace::cancel() {
    if (phase_ == Phase::Fetching)
        return fail(Phase::Failed, tr("The download was cancelled."));
    fail(restingPhase_, error_);
}

void Workspace::refresh(bool force) {
    if (force) {
        repositoryIsRead_ = false;
        for (LoadedTarget& loaded : targets_)
            loaded.target.suite.reset();
    }
    advance();
}

std::vector<NamedInstall> Workspace::knownInstalls() const {
    return knownInstallsOf(repository_, *preferences_);
}

std::vector<NamedInstall> Workspace::chosenInstalls() const {
    return chosenInstallsOf(knownInstalls(), *preferences_, path_);
}

std::vector<SetupProblem> Workspace::setupProblems() const {
    std::vector<SetupProblem> problems;
    for (const LoadedTarget& loaded : targets_) {
        for (const SetupProblem& problem :
             loaded.setup ? loaded.setup->problems : std::vector<SetupProblem>()) {
            const bool matters = !problem.ofInstall || !loaded.setup->harnessVersion.isEmpty();
            if (matters && std::ranges::count(problems, problem.message, &SetupProblem::message) == 0)
                problems.push_back(problem);
        }
    }
    return problems;
}

QString Workspace::findSource(const QString& recorded) const {
    for (const BuiltSuite& suite : suites_) {
        if (QString file = locateSource(recorded, suite.assembly); QFileInfo(file).isFile())
            return file;
    }
    return QFileInfo(recorded).isFile() ? recorded : QString();
}

void Workspace::watchInputs() {
    const auto watch = [this](const WatchedPaths& paths, const QByteArray& known) {
        SettleWatcher& watcher = inputWatchers_.emplace_back();
        connect(&watcher, &SettleWatcher::settled, this, &Workspace::outdated, Qt::QueuedConnection);
        watcher.watch(paths, known);
    };
    inputWatchers_.clear();
    for (const LoadedTarget& loaded : targets_)
        watch(loaded.watched, loaded.owner.times.toLatin1());
    // Nobody knows yet where the assemblies will be, when an IDE builds them.
    if (targets_.empty() && canBuild())
        watch({.paths = {repository_.root}, .fileNames = {"*.dll"}}, {});
}

void Workspace::watchSources() {
    QStringList projects = repository_.projects;
    for (const BuiltSuite& suite : suites_)
        projects += suite.project;
    projects.removeAll(QString());
    projects.removeDuplicates();
    if (std::exchange(watchedProjects_, projects) == projects)
        return;
    sourceWatcher_.stop();
    listingSources_.cancel();
    if (projects.isEmpty())
        return;
    listingSources_.start([projects] { return sourcesOf(projects); },
                          [this](const WatchedPaths& sources) { sourceWatcher_.watch(sources); });
}

void Workspace::abandon() {
    job_.cancel();
    processes_.clear();
    inputWatchers_.clear();
}

void Workspace::enter(Phase phase) {
    phase_ = phase;
    if (!isBusy())
        restingPhase_ = phase;
    emit phaseChanged();
}

void Workspace::fail(Phase phase, const QString& error) {
    error_ = error;
    wantsBuild_ = false;
    abandon();
    watchInputs();
    enter(phase);
    emit failed();
}

} // namespace atlas::gui
