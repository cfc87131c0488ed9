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
    for (Job* job : {&treeJob_, &archiveJob_, &runJob_, &judging_})
        job->cancel();
    pending_ = repeatable_ = std::nullopt;
    outdated_ = rerunWhenLoaded_ = false;
    result_.reset();
    parity_.reset();
    fixture_.reset();
    copies_.clear();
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
    if (outdated_)
        onOutdated();
    emit stateChanged();
}

RunPlan Session::planFor(const RunRequest& request) const {
    Target target = workspace.target();
    target.name = preferences->installs.isEmpty() ? "local" : preferences->install().name;
    return {.targets = {target},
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
    const bool first = old.stamp.files.isEmpty();
    rerunWhenLoaded_ = !first && old.stamp.files != workspace.stamp().files;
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
    round_ = 0;
    if (!pending_->installs.isEmpty())
        return launchOnInstalls();
    if (workspace.target().install.isEmpty() && workspace.target().suite->hasHarness) {
        abandonRequest();
        emit installNeeded();
        return;
    }
    RunPlan plan = planFor(*pending_);
    if (pending_->fixtureFile.isEmpty()) {
        repeatable_ = pending_;
    } else {
        fixture_ = std::make_shared<Fixture>();
        plan = fixture_->plan(std::move(plan));
    }
    start(std::move(plan));
}

void Session::launchOnInstalls() {
    struct Prepared {
        RunPlan plan;
        std::vector<Expectation> expectations;
        std::vector<std::shared_ptr<PrivateCopy>> copies;
    };
    RunPlan plan = planFor(*pending_);
    plan.workers = std::max(plan.workers, int(pending_->installs.size()));
    plan.targets.clear();
    for (const Install& install : pending_->installs)
        plan.targets.push_back(
            {.name = install.name, .assembly = workspace.assembly(), .install = install.folder});
    runJob_.start(
        [plan, file = pending_->expectationsFile]() mutable -> Expected<Prepared> {
            auto expectations = readExpectations(file);
            auto copies = expectations ? moveToPrivateCopies(plan.targets) : expectations.error();
            if (!copies)
                return copies.error();
            std::ranges::transform(*copies, copies->begin(), destroyedInBackground<PrivateCopy>);
            return Prepared{plan, std::move(*expectations), std::move(*copies)};
        },
        [this](Expected<Prepared> prepared) {
            if (!prepared) {
                emit problem(tr("The run could not start"), prepared.error().message);
                return abandonRequest();
            }
            expectations_ = std::move(prepared->expectations);
            copies_ = std::move(prepared->copies);
            start(std::move(prepared->plan));
        });
}

void Session::start(RunPlan plan) {
    if (pending_)
        request_ = *std::exchange(pending_, std::nullopt);
    ++round_;
    judging_.cancel();
    result_.reset();
    parity_.reset();
    resultStamp_ = workspace.stamp();
    workerOutput_ = HeadTail();
    QStringList installs;
    for (const Install& install : request_.installs)
        installs += install.name;
    timeline = Timeline(installs);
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
    copies_.clear();
    timeline.finish(result->wallClock);
    if (!result->startError)
        record();
    if (!result->startError && !request_.installs.isEmpty())
        judge();
    if (!request_.fixtureFile.isEmpty())
        writeFixture();
    emit runFinished(result);
    if (request_.untilFailure && result->succeeded() && result->counts().passed > 0)
        return start(planFor(request_));
    if (outdated_)
        onOutdated();
    emit stateChanged();
}

void Session::judge() {
    judging_.start(
        [result = result_, expectations = expectations_] {
            return destroyedInBackground(std::make_shared<const Parity>(compareRun(*result, expectations)));
        },
        [this](std::shared_ptr<const Parity> parity) {
            parity_ = std::move(parity);
            emit judged();
            emit stateChanged();
        });
}

void Session::writeFixture() {
    runJob_.start(
        [result = result_, fixture = std::exchange(fixture_, {}), file = request_.fixtureFile] {
            return result->startError ? Status(*result->startError) : fixture->write(*result, file);
        },
        [this](const Status& written) {
            emit fixtureWritten(written);
            if (outdated_)
                onOutdated();
        });
}

void Session::record() {
    // What a stop cut off would read as a flip, and a debugger's pauses as a slow scenario.
    const bool forHistory = !result_->stopped && !request_.debug && request_.fixtureFile.isEmpty();
    archiveJob_.start(
        [result = result_, forHistory, archive = Archive(workspace.assembly()),
         snapshot = model.tree().snapshot(),
         expectations = request_.installs.isEmpty() ? std::vector<Expectation>() : expectations_] {
            Status saved = archive.record(*result, snapshot);
            if (saved && forHistory)
                saved = archive.addToHistory(compareRun(*result, expectations));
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
