#include "gui/session/session.h"

#include "core/base/files.h"
#include "core/repository/repository_targets.h"
#include "gui/session/known_installs.h"

#include <QFileInfo>

namespace atlas::gui {
namespace {

/// What a background job reads for a new tree.
struct LoadedTree {
    std::shared_ptr<ScenarioTree> tree;
    QString archiveOwner;
    std::vector<ArchivedRun> runs;
    LastRun lastRun;
};

std::optional<TargetId> placeIn(const ScenarioTree& tree, const ResultsOwner& owner) {
    for (int suite = 0; suite < int(tree.suites.size()); ++suite) {
        for (int install = 0; install < tree.installs.size(); ++install) {
            if (tree.suites[suite].targets[install].owner.isSameTarget(owner))
                return TargetId{suite, install};
        }
    }
    return std::nullopt;
}

const TreeTarget& targetIn(const ScenarioTree& tree, TargetId id) {
    return tree.suites[id.suite].targets[id.install];
}

} // namespace

Session::Session(Preferences& chosen, QObject* parent)
    : QObject(parent), preferences(chosen), workspace_(chosen) {
    connect(&preferences, &Preferences::changed, this, &Session::onChoicesChanged);
    connect(&workspace_, &Workspace::phaseChanged, this, [this] {
        chosen_ = workspace_.chosenInstalls();
        emit stateChanged();
    });
    connect(&workspace_, &Workspace::loaded, this, &Session::onLoaded);
    connect(&workspace_, &Workspace::failed, this, &Session::abandonRequest);
    connect(&workspace_, &Workspace::outdated, this, [this] {
        outdated_ = true;
        catchUp();
    });
    connect(&workspace_, &Workspace::sourcesEdited, this, [this] {
        outdated_ = true;
        edited_ = preferences->watch && preferences->buildBeforeRun;
        catchUp();
    });
    connect(this, &Session::stateChanged, this, &Session::catchUp, Qt::QueuedConnection);
    connect(&sideBySide_, &SideBySide::changed, this, &Session::parityChanged);
    connect(&runner_, &Runner::reported, this, &Session::onReported);
    connect(&runner_, &Runner::bootObserved, this,
            [this](const AttemptId& id, bool booting) { follower_.setBooting(id, booting); });
    connect(&runner_, &Runner::finished, this, &Session::onFinished);
}

Session::~Session() {
    blockSignals(true);
    model.blockSignals(true);
    close();
}

void Session::open(const QString& path, bool thenRun) {
    const QString chosen = absolutePath(path); // `path` may be the workspace's own, which closing clears.
    close();
    workspace_.open(chosen);
    if (thenRun)
        pending_ = RunRequest();
}

void Session::close() {
    emit aboutToClose();
    const bool wasRunning = runner_.isRunning();
    runner_.abandon();
    // Save partial results, so that a restart doesn't show an old pass for a scenario that has just failed.
    if (wasRunning)
        Job::detach([write = resultsWriter()] { std::ignore = write(); }, Job::Lane::Ordered);
    for (Job* job : {&treeJob_, &archiveJob_, &fixtureJob_})
        job->cancel();
    pending_ = repeatable_ = std::nullopt;
    outdated_ = edited_ = false;
    result_.reset();
    fixture_.reset();
    archiveOwner_.clear();
    earlierRuns_.clear();
    workerOutput_ = WorkerOutput();
    timeline_ = Timeline();
    follower_.forget();
    model.setTree(std::make_shared<ScenarioTree>());
    sideBySide_.forget();
    workspace_.close();
    emit archiveChanged();
}

void Session::build() {
    if (phase() == Phase::Idle)
        workspace_.build();
}

void Session::reload() {
    if (phase() == Phase::Idle)
        workspace_.refresh(true);
}

Session::Phase Session::phase() const {
    if (runner_.isRunning())
        return runner_.isStopping() ? Phase::Stopping : Phase::Running;
    if (pending_)
        return Phase::Preparing;
    if (fixtureJob_.isRunning())
        return Phase::WritingFixture;
    if (workspace_.isBusy() || treeJob_.isRunning())
        return Phase::Loading;
    return workspace_.phase() == Workspace::Phase::Closed ? Phase::Closed : Phase::Idle;
}

QString Session::name() const {
    const QFileInfo opened(workspace_.path());
    return opened.filePath() == workspace_.repository().settingsFile ? QFileInfo(opened.path()).fileName()
                                                                     : opened.fileName();
}

void Session::onChoicesChanged(const Choices& before) {
    // Another configuration must not take away the verdict of a run that is under way. The next build or
    // reload takes it up.
    if (before.configuration != preferences->configuration && workspace_.canBuild() && !runner_.isRunning())
        outdated_ = true;
    const std::vector<NamedInstall> chosen = workspace_.chosenInstalls();
    if (!areSameInstalls(std::exchange(chosen_, chosen), chosen))
        outdated_ = phase() != Phase::Closed;
    catchUp();
    emit stateChanged();
}

/// Does what had to wait for a run, a build or a load to end.
void Session::catchUp() {
    if (phase() != Phase::Idle)
        return;
    const bool outdated = std::exchange(outdated_, false);
    if (std::exchange(edited_, false) && canRun())
        run({.picks = repeatable_.value_or(RunRequest()).picks});
    else if (outdated)
        workspace_.refresh();
}

bool Session::treeFitsTheWorkspace() const {
    const ScenarioTree& tree = model.tree();
    if (tree.suites.size() * size_t(tree.installs.size()) != workspace_.targets().size() ||
        tree.suites.size() != workspace_.suites().size())
        return false;
    return std::ranges::all_of(workspace_.targets(), [&tree](const LoadedTarget& loaded) {
        const TreeTarget& shown = targetIn(tree, loaded.target.id);
        return shown.suite == loaded.target.suite && shown.sourceIsNewer == loaded.sourceIsNewer &&
               tree.installs[loaded.target.id.install] == loaded.target.installName;
    });
}

bool Session::inputsHaveChanged() const {
    return std::ranges::any_of(workspace_.targets(), [&tree = model.tree()](const LoadedTarget& loaded) {
        const auto place = placeIn(tree, loaded.owner);
        return place && targetIn(tree, *place).owner.inputs != loaded.owner.inputs;
    });
}

void Session::onLoaded() {
    if (treeFitsTheWorkspace()) {
        judge(); // atlas.json may name other expectations.
        return launch();
    }
    std::vector<TreeSuite> suites;
    for (const BuiltSuite& suite : workspace_.suites())
        suites.push_back({labelOf(suite)});
    QStringList installs;
    const auto inMemory = model.tree().results();
    for (const LoadedTarget& loaded : workspace_.targets()) {
        const auto place = placeIn(model.tree(), loaded.owner);
        suites[loaded.target.id.suite].targets.push_back(
            {loaded.target.suite, loaded.owner, loaded.sourceIsNewer,
             place ? inMemory[place->suite][place->install] : KeptResults()});
        if (loaded.target.id.suite == 0)
            installs += loaded.target.installName;
    }
    treeJob_.start(
        [suites = std::move(suites), installs, built = workspace_.suites()]() mutable {
            for (TreeSuite& suite : suites) {
                for (TreeTarget& target : suite.targets) {
                    if (target.earlier.empty())
                        target.earlier = readKeptResults(Archive(suite.assembly()).folder(), target.owner);
                }
            }
            const QString owner = Archive::ownerAmong(built);
            return LoadedTree{std::make_shared<ScenarioTree>(std::move(suites), installs), owner,
                              Archive(owner).runs(), Archive(owner).readLastRun()};
        },
        [this, reruns = inputsHaveChanged()](LoadedTree loaded) {
            if (std::exchange(archiveOwner_, loaded.archiveOwner).isEmpty()) {
                timeline_ = std::move(loaded.lastRun.timeline);
                if (loaded.lastRun.picks)
                    repeatable_ = RunRequest{.picks = *loaded.lastRun.picks};
            }
            resultIsCurrent_ = false;
            model.setTree(std::move(loaded.tree));
            earlierRuns_ = std::move(loaded.runs);
            judge();
            emit archiveChanged();
            emit reloaded();
            if (!pending_ && reruns && preferences->watch)
                pending_ = RunRequest{.picks = repeatable_.value_or(RunRequest()).picks};
            launch();
        });
    emit stateChanged();
}

} // namespace atlas::gui
