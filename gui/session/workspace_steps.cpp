#include "gui/session/workspace.h"

#include "core/installs/install_fetch.h"
#include "core/process/cores.h"
#include "core/repository/install_choice.h"
#include "core/repository/settings_writer.h"
#include "core/repository/suite_build.h"
#include "core/run/discovery.h"
#include "gui/settings/preferences.h"

#include <QFileInfo>

namespace atlas::gui {

/// Owns a process until it has finished, which it may not be destroyed from within.
template <typename Process>
Process* Workspace::adopt(Process* process) {
    const auto place = processes_.emplace(processes_.end(), process);
    connect(process, &Process::finished, this, [this, place] {
        place->release()->deleteLater();
        processes_.erase(place);
    });
    return process;
}

void Workspace::advance() {
    abandon();
    if (!repositoryIsRead_)
        return readRepository();
    for (const NamedInstall& install : chosenInstalls()) {
        if (install.path.isEmpty() && !install.version.isEmpty())
            return fetch(install.version);
    }
    if (wantsBuild_ || suites_.empty() || locatedIn_ != preferences_->configuration)
        return findSuites();
    load();
}

void Workspace::readRepository() {
    enter(Phase::Opening);
    job_.start([path = path_] { return findRepository({path}); },
               [this](const Expected<Repository>& found) {
                   if (!found)
                       return fail(Phase::Failed, found.error().message);
                   repository_ = *found;
                   repositoryIsRead_ = true;
                   locatedIn_.reset();
                   const WatchedPaths settings{QStringList{settingsPathOf(repository_)} +
                                               repository_.solutions};
                   settingsWatcher_.watch(settings, fingerprint(settings));
                   watchSources();
                   advance();
               });
}

void Workspace::fetch(const QString& version) {
    const InstallFetch* fetching = adopt(new InstallFetch(version));
    connect(fetching, &InstallFetch::progressed, this,
            [this, version](const FetchProgress& progress) { emit fetchProgressed(version, progress); });
    connect(fetching, &InstallFetch::finished, this, [this](const Expected<QString>& folder) {
        if (folder)
            advance();
        else
            fail(Phase::Failed, folder.error().message);
    });
    enter(Phase::Fetching);
    emit fetchProgressed(version, {});
}

void Workspace::findSuites() {
    const bool compiles = std::exchange(wantsBuild_, false) && canBuild();
    const QString configuration = preferences_->configuration;
    const SuiteBuild* sdk =
        adopt(new SuiteBuild(repository_, {configuration, newestInstall(chosenInstalls()).path, !compiles}));
    connect(sdk, &SuiteBuild::printed, this, [this](const QString& lines) {
        buildOutput_.append(lines.toUtf8());
        emit buildPrinted();
    });
    connect(
        sdk, &SuiteBuild::finished, this,
        [=, this, began = QDateTime::currentDateTimeUtc()](const Expected<std::vector<BuiltSuite>>& found) {
            if (compiles)
                lastBuildFailed_ = !found;
            if (found) {
                lastGoodBuild_ = compiles ? began : lastGoodBuild_;
                suites_ = *found;
                locatedIn_ = configuration;
                watchSources();
                return advance();
            }
            const QString& cause = found.error().message;
            if (compiles) {
                cancel();
                emit buildFailed(cause.startsWith("the build failed:\n") ? cause.section('\n', 1) : cause);
                return;
            }
            suites_.clear();
            targets_.clear();
            fail(cause.contains("has not been built") ? Phase::Unbuilt : Phase::Failed, cause);
        });
    if (compiles)
        buildOutput_ = HeadTail();
    enter(compiles ? Phase::Building : Phase::Opening);
    emit buildPrinted();
}

void Workspace::load() {
    enter(Phase::Loading);
    job_.start(std::bind_front(loadTargets, suites_, chosenInstalls(), targets_, lastGoodBuild_),
               [this](std::vector<LoadedTarget> loaded) {
                   const auto sameInputs = [](const LoadedTarget& one, const LoadedTarget& other) {
                       return one.owner.inputs == other.owner.inputs || !one.owner.isSameTarget(other.owner);
                   };
                   // Somebody else's build has made up for the one that failed here.
                   lastBuildFailed_ = lastBuildFailed_ && std::ranges::equal(loaded, targets_, sameInputs);
                   targets_ = std::move(loaded);
                   for (const LoadedTarget& each : targets_) {
                       const bool unbuilt = canBuild() && !QFileInfo::exists(each.owner.assembly);
                       if (!each.copy)
                           return fail(unbuilt ? Phase::Unbuilt : Phase::Failed, each.error);
                   }
                   discover(0);
               });
}

/// Starts the discoveries from target `next` on, as cores come free.
void Workspace::discover(size_t next) {
    for (nextToDiscover_ = next; nextToDiscover_ < targets_.size() && int(processes_.size()) < usableCores();
         ++nextToDiscover_) {
        Target& target = targets_[nextToDiscover_].target;
        if (target.suite)
            continue;
        connect(adopt(new Discovery(target, Discovery::Detail::WithSources)), &Discovery::finished, this,
                [this, &target](const Expected<std::shared_ptr<const Suite>>& suite) {
                    if (!suite)
                        return fail(Phase::Failed,
                                    QString(suite.error().message).replace(target.assembly, target.original));
                    target.suite = destroyedInBackground(*suite);
                    discover(nextToDiscover_);
                });
    }
    if (!processes_.empty())
        return;
    watchInputs();
    enter(Phase::Ready);
    emit loaded();
}

} // namespace atlas::gui
