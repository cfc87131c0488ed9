#include "gui/session/session.h"

#include "core/fixture/fixture.h"

#include <QCryptographicHash>

namespace atlas::gui {
namespace {

/// For each install, one fingerprint of what all the suites run from.
QStringList inputsByInstall(const ScenarioTree& tree) {
    QStringList inputs;
    for (int install = 0; install < tree.installs.size(); ++install) {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const TreeSuite& suite : tree.suites)
            hash.addData(suite.targets[install].owner.inputs.toLatin1());
        inputs += hash.result().toHex();
    }
    return inputs;
}

} // namespace

bool Session::canRun() const {
    const bool loaded = workspace_.phase() == Workspace::Phase::Ready && !model.tree().scenarios.empty();
    return phase() == Phase::Idle && (loaded || (workspace_.canBuild() && preferences->buildBeforeRun));
}

void Session::run(RunRequest request, const QStringList& installs) {
    if (!canRun())
        return;
    pending_ = std::move(request);
    if (!installs.isEmpty())
        chooseInstalls(installs);
    outdated_ = false;
    // Even without a build, the files may be newer than the watcher has yet seen.
    if (workspace_.canBuild() && preferences->buildBeforeRun)
        workspace_.build();
    else
        workspace_.refresh();
}

void Session::rerun(const Rerun& results) {
    const ScenarioTree& tree = model.tree();
    std::vector<const Suite*> suites;
    for (const TreeSuite& suite : tree.suites) {
        for (const TreeTarget& target : suite.targets)
            suites.push_back(target.suite.get());
    }
    const auto selected = selectAcross(suites, {.rerun = results});
    if (!selected) {
        emit problem(tr("Nothing to run"), selected.error().message);
        return;
    }
    std::set<int> picks;
    for (size_t at = 0; at < suites.size(); ++at) {
        const TreeTarget& target = tree.suites[at / tree.installs.size()].targets[at % tree.installs.size()];
        for (const int scenario : selected->scenarios[at])
            picks.insert(target.leaves[scenario]->scenario);
    }
    run({.picks = namesOf(tree, {picks.begin(), picks.end()})});
}

void Session::stop() {
    if (runner_.isRunning())
        runner_.stop();
    else if (workspace_.isCancellable())
        workspace_.cancel();
    abandonRequest();
    emit stateChanged();
}

void Session::abandonRequest() {
    if (!std::exchange(pending_, std::nullopt))
        return;
    // A build that failed has kept the workspace from following a new choice.
    if (workspace_.phase() == Workspace::Phase::Ready && model.tree().installs != installNames())
        outdated_ = true;
    emit runAbandoned();
    emit stateChanged();
}

RunPlan Session::planFor(const RunRequest& request) const {
    constexpr int mostRounds = 100'000;
    const int installs = request.fixtureFile.isEmpty() ? int(model.tree().installs.size()) : 1;
    RunPlan plan{.selection = request.picks.selection(),
                 .workers = request.debug ? 1 : std::max(preferences->workers, installs),
                 .rounds = request.untilFailure ? mostRounds : 1,
                 .untilFailure = request.untilFailure,
                 .classTimeout = std::chrono::seconds(preferences->timeoutSeconds),
                 .crashRetries = request.debug ? 0 : preferences->crashRetries,
                 .ignoreCollections = preferences->ignoreCollections,
                 .waitForDebugger = request.debug,
                 .captureLogs = true};
    for (const LoadedTarget& loaded : workspace_.targets()) {
        const bool picked =
            request.picks.suites.isEmpty() || request.picks.suites.contains(loaded.owner.assembly);
        if (picked && loaded.target.id.install < installs) {
            const int suite = int(plan.targets.size()) / installs;
            plan.targets.emplace_back(loaded.target).id.suite = suite;
        }
    }
    return plan;
}

void Session::launch() {
    if (!pending_ || workspace_.phase() != Workspace::Phase::Ready) {
        emit stateChanged();
        return;
    }
    RunPlan plan = planFor(*pending_);
    const auto lacksInstall = [](const Target& target) {
        return target.install.isEmpty() && target.suite->hasHarness;
    };
    if (plan.targets.empty()) {
        abandonRequest();
        emit problem(tr("Nothing to run"), tr("The suites that were asked for are no longer here."));
        return;
    }
    if (std::ranges::any_of(plan.targets, lacksInstall)) {
        abandonRequest();
        emit installNeeded();
        return;
    }
    request_ = *std::exchange(pending_, std::nullopt);
    if (request_.fixtureFile.isEmpty()) {
        repeatable_ = request_;
    } else {
        fixture_ = std::make_shared<Fixture>();
        plan = fixture_->plan(std::move(plan));
    }
    result_.reset();
    workerOutput_ = WorkerOutput();
    timeline_ = Timeline();
    runner_.start(std::move(plan));
    judge();
    emit runStarted();
    emit stateChanged();
}

void Session::onReported(const std::vector<RunEvent>& events) {
    timeline_.follow(progress(), events);
    workerOutput_.follow(progress(), events);
    follower_.follow(progress(), events);
    sideBySide_.judgeInAWhile();
    emit runReported(events);
}

void Session::onFinished(const std::shared_ptr<const RunState>& result) {
    result_ = result;
    resultIsCurrent_ = true;
    judge();
    if (!result->problem(Cause::CouldNotStart))
        record();
    if (!request_.fixtureFile.isEmpty())
        writeFixture();
    emit runFinished(result);
    emit stateChanged();
}

void Session::writeFixture() {
    fixtureJob_.start(
        [result = result_, fixture = std::exchange(fixture_, {}), file = request_.fixtureFile] {
            const auto noStart = result->problem(Cause::CouldNotStart);
            return noStart ? Status(Error{*noStart}) : fixture->write(*result, file);
        },
        [this](const Status& written) {
            emit fixtureWritten(written);
            emit stateChanged();
        });
}

/// A task for another thread, which saves the tree's results on the targets of the last run.
std::function<Status()> Session::resultsWriter() const {
    const ScenarioTree& tree = model.tree();
    auto results = tree.results();
    std::vector<std::pair<ResultsOwner, KeptResults>> files;
    for (const Target& target : progress().targets()) {
        const auto suite = std::ranges::find(tree.suites, target.reportedAssembly(), &TreeSuite::assembly);
        files.emplace_back(suite->targets[target.id.install].owner,
                           std::move(results[suite - tree.suites.begin()][target.id.install]));
    }
    return [files = std::move(files)] {
        Status saved;
        for (const auto& [owner, kept] : files) {
            if (const Status written = writeKeptResults(Archive(owner.assembly).folder(), owner, kept);
                !written)
                saved = written;
        }
        return saved;
    };
}

void Session::record() {
    // What a stop cut off would read as a flip, and a debugger's pauses as a slow scenario.
    const bool forHistory =
        !result_->problem(Cause::Stopped) && !request_.debug && request_.fixtureFile.isEmpty();
    const LastRun last{repeatable_ ? std::optional(repeatable_->picks) : std::nullopt, timeline_};
    archiveJob_.start(
        [result = result_, forHistory, last, archive = Archive(archiveOwner_), writeResults = resultsWriter(),
         expectations = expectationsFile(), inputs = inputsByInstall(model.tree()),
         partial = request_.picks.isPartial()] {
            Status saved = writeResults();
            if (saved)
                saved = archive.addReports(*result, partial);
            if (saved)
                saved = archive.keepLastRun(last);
            if (saved && forHistory)
                saved = archive.addToHistory(*result, expectations, inputs, partial);
            return std::pair(saved, archive.runs());
        },
        [this](std::pair<Status, std::vector<ArchivedRun>> recorded) {
            earlierRuns_ = std::move(recorded.second);
            if (!recorded.first)
                emit problem(tr("The run could not be recorded"), recorded.first.error().message);
            emit archiveChanged();
            emit stateChanged();
        });
}

} // namespace atlas::gui
