#include "gui/session/session.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/fixture/fixture.h"
#include "core/run/parity_run.h"

namespace atlas::gui {

Session::Session(Preferences& chosen, QObject* parent)
    : QObject(parent), preferences(chosen), workspace(chosen) {
    connect(&preferences, &Preferences::changed, this, &Session::onChoicesChanged);
    connect(&workspace, &Workspace::phaseChanged, this, &Session::stateChanged);
    connect(&workspace, &Workspace::outdated, this, &Session::onOutdated);
    connect(&workspace, &Workspace::loaded, this, &Session::onLoaded);
    connect(&workspace, &Workspace::failed, this, &Session::abandonRequest);
    connect(&runner, &Runner::reported, this, &Session::onReported);
    connect(&runner, &Runner::bootObserved, &model, &ScenarioModel::setBooting);
    connect(&runner, &Runner::finished, this, &Session::onFinished);
}

Session::~Session() = default;

void Session::open(const QString& path, bool thenRun) {
    const QString chosen = absolutePath(path); // `path` may be the workspace's own, which closing clears.
    close();
    if (thenRun)
        pending_ = RunRequest();
    workspace.open(chosen);
}

void Session::close() {
    runner.abandon();
    for (Job* job : {&treeJob_, &archiveJob_, &runJob_})
        job->cancel();
    pending_ = repeatable_ = std::nullopt;
    outdated_ = rerunWhenLoaded_ = false;
    result_.reset();
    copies_.reset();
    earlierRuns_.clear();
    workerOutput_ = HeadTail();
    timeline = Timeline();
    model.setTree(std::make_shared<ScenarioTree>());
    workspace.close();
    emit archiveChanged();
}

bool Session::canRun() const {
    const auto phase = workspace.phase();
    const bool builds = !workspace.project().isEmpty() && preferences->buildBeforeRun;
    return !isRunning() && !workspace.isBusy() && !treeJob_.isRunning() &&
           ((phase == Workspace::Phase::Ready && !model.tree().scenarios.empty()) || builds);
}

void Session::run(RunRequest request) {
    if (!canRun())
        return;
    pending_ = std::move(request);
    // Even without a build, the files may be newer than the watcher has yet seen.
    if (!workspace.project().isEmpty() && preferences->buildBeforeRun)
        workspace.build();
    else
        workspace.refresh();
}

void Session::stop() {
    if (runner.isRunning()) {
        runner.stop();
    } else if (workspace.phase() == Workspace::Phase::Building) {
        workspace.cancelBuild();
    } else {
        abandonRequest();
    }
    emit stateChanged();
}

void Session::abandonRequest() {
    if (!std::exchange(pending_, std::nullopt))
        return;
    runJob_.cancel();
    emit runAbandoned();
    emit stateChanged();
}

RunPlan Session::planFor(const RunRequest& request) const {
    return {.targets = {workspace.target()},
            .selection = request.selection,
            .isolation = RunPlan::Isolation::ProcessPerClass,
            .workers = request.debug ? 1 : preferences->workers,
            .classTimeout = std::chrono::seconds(preferences->timeoutSeconds),
            .crashRetries = request.debug ? 0 : preferences->crashRetries,
            .ignoreCollections = preferences->ignoreCollections,
            .waitForDebugger = request.debug,
            .captureLogs = request.installs.isEmpty()};
}

void Session::onChoicesChanged(const Choices& before) {
    if (workspace.phase() == Workspace::Phase::Closed)
        return;
    if (before.configuration != preferences->configuration && !workspace.project().isEmpty()) {
        // Another configuration is another assembly, but no reason to lose a run.
        const auto reopen = [this] { open(workspace.path()); };
        if (!runner.isRunning())
            return reopen();
        connect(this, &Session::runFinished, this, reopen,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    }
    if (before.install().folder != preferences->install().folder) {
        if (runner.isRunning() || runJob_.isRunning())
            outdated_ = true;
        else if (workspace.phase() != Workspace::Phase::Building && !workspace.assembly().isEmpty())
            workspace.refresh();
    }
    emit stateChanged();
}

void Session::onOutdated() {
    outdated_ = runner.isRunning() || runJob_.isRunning();
    if (outdated_)
        return;
    workspace.refresh();
}

void Session::onLoaded(bool anew) {
    if (!anew && !treeJob_.isRunning())
        return launch();
    const ScenarioTree& old = model.tree();
    const bool first = old.stamp.isEmpty();
    const auto filesOf = [](const QByteArray& stamp) { return stamp.left(stamp.indexOf(' ')); };
    rerunWhenLoaded_ = !first && filesOf(old.stamp) != filesOf(workspace.stamp());
    treeJob_.start(
        [first, earlier = old.snapshot(), archive = Archive(workspace.assembly()),
         suite = workspace.target().suite, stamp = workspace.stamp()] {
            return std::pair(
                std::make_shared<ScenarioTree>(suite, stamp, first ? archive.readResults() : earlier),
                archive.runs());
        },
        [this](std::pair<std::shared_ptr<ScenarioTree>, std::vector<ArchivedRun>> built) {
            model.setTree(std::move(built.first));
            earlierRuns_ = std::move(built.second);
            emit archiveChanged();
            if (!pending_ && rerunWhenLoaded_ && preferences->watch)
                pending_ = RunRequest{.selection = repeatable_.value_or(RunRequest()).selection};
            launch();
        });
    emit stateChanged();
}

void Session::launch() {
    if (!pending_ || workspace.phase() != Workspace::Phase::Ready) {
        emit stateChanged();
        return;
    }
    RunPlan plan = planFor(*pending_);
    round_ = 0;
    if (!pending_->installs.isEmpty()) {
        plan.workers = std::max(plan.workers, int(pending_->installs.size()));
        plan.targets.clear();
        for (const Install& install : pending_->installs)
            plan.targets.push_back(
                {.name = install.name, .assembly = workspace.assembly(), .install = install.folder});
        runJob_.start(
            [plan]() mutable {
                const auto copies = moveToPrivateCopies(plan.targets);
                return std::pair(plan, destroyedInBackground(std::make_shared<decltype(copies)>(copies)));
            },
            [this](const auto& prepared) {
                if (!*prepared.second) {
                    emit problem(tr("The run could not start"), prepared.second->error().message);
                    return abandonRequest();
                }
                copies_ = std::const_pointer_cast<void>(std::shared_ptr<const void>(prepared.second));
                start(prepared.first);
            });
        return;
    }
    if (workspace.target().install.isEmpty() && workspace.target().suite->hasHarness) {
        abandonRequest();
        emit installNeeded();
        return;
    }
    if (pending_->fixtureFile.isEmpty()) {
        repeatable_ = pending_;
    } else {
        fixture_ = std::make_shared<Fixture>();
        const auto timeout = plan.classTimeout;
        plan = fixture_->plan(workspace.target(), pending_->selection);
        plan.isolation = RunPlan::Isolation::ProcessPerClass;
        plan.classTimeout = timeout;
        plan.captureLogs = true;
    }
    start(std::move(plan));
}

void Session::start(RunPlan plan) {
    if (pending_)
        request_ = *std::exchange(pending_, std::nullopt);
    installNames_.clear();
    for (const Target& target : plan.targets)
        installNames_ += target.name.isEmpty() ? preferences->install().name : target.name;
    ++round_;
    result_.reset();
    workerOutput_ = HeadTail();
    timeline = Timeline(request_.installs.isEmpty() ? QStringList() : installNames_);
    runner.start(std::move(plan));
    emit runStarted();
    emit stateChanged();
}

void Session::onReported(const std::vector<RunEvent>& events) {
    const Overloaded print{
        [this](const Chatter& event) { workerOutput_.append(event.bytes); },
        [this](const Notice& event) { workerOutput_.append("atlas: " + event.text.toUtf8() + '\n'); },
        [](const auto&) {}};
    for (const RunEvent& event : events) {
        timeline.observe(event);
        std::visit(print, event);
    }
    if (request_.installs.isEmpty())
        model.apply(events);
}

void Session::onFinished(const std::shared_ptr<const RunResult>& result) {
    result_ = result;
    copies_.reset();
    timeline.finish(result->wallClock);
    if (!result->startError)
        record(result);
    if (!request_.fixtureFile.isEmpty()) {
        runJob_.start(
            [result, fixture = std::exchange(fixture_, {}), file = request_.fixtureFile] {
                return result->startError ? Status(*result->startError) : fixture->write(*result, file);
            },
            [this](const Status& written) {
                emit fixtureWritten(written);
                if (outdated_)
                    onOutdated();
            });
    }
    emit runFinished(result);
    if (request_.untilFailure && result->succeeded() && !result->stopped && result->counts().passed > 0)
        return start(planFor(request_));
    if (outdated_)
        onOutdated();
    emit stateChanged();
}

void Session::record(const std::shared_ptr<const RunResult>& result) {
    // What a stop cut off would read as a flip, and a debugger's pauses as a slow scenario.
    const bool forHistory = !result->stopped && !request_.debug && request_.fixtureFile.isEmpty();
    archiveJob_.start(
        [result, forHistory, names = installNames_, archive = Archive(workspace.assembly()),
         snapshot = model.tree().snapshot()] {
            std::vector<NamedReport> reports;
            for (size_t target = 0; target < result->reports.size(); ++target) {
                const QString& name = names[qsizetype(target)];
                reports.push_back({name.isEmpty() ? QString("local") : name, result->reports[target]});
            }
            Status saved = archive.writeResults(snapshot);
            if (saved)
                saved = archive.addReports(reports);
            if (saved && forHistory)
                saved = archive.addToHistory(std::move(reports));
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
