#include "gui/session/session.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/fixture/fixture.h"
#include "core/run/parity_run.h"
#include "core/state/verdict.h"
#include <QFileInfo>

namespace atlas::gui {

Session::Session(Preferences& chosen, QObject* parent)
    : QObject(parent), preferences(chosen), workspace(chosen) {
    connect(&preferences, &Preferences::changed, this, &Session::onChoicesChanged);
    connect(&workspace, &Workspace::phaseChanged, this, &Session::stateChanged);
    connect(&workspace, &Workspace::outdated, this, &Session::onOutdated);
    connect(&workspace, &Workspace::loaded, this, &Session::onLoaded);
    connect(&workspace, &Workspace::failed, this, &Session::abandonRequest);
    connect(&workspace, &Workspace::sourcesEdited, this, [this] {
        edited_ = preferences->buildBeforeRun;
        rerunEdits();
    });
    connect(this, &Session::stateChanged, this, &Session::rerunEdits, Qt::QueuedConnection);
    connect(&onInstalls, &InstallsRun::judged, this, &Session::stateChanged);
    connect(&onInstalls, &InstallsRun::wentStale, this, &Session::stateChanged);
    for (const auto change : {&InstallsRun::judged, &InstallsRun::wentStale, &InstallsRun::forgotten})
        connect(&onInstalls, change, this, &Session::parityChanged);
    connect(&runner, &Runner::reported, this, &Session::onReported);
    connect(&runner, &Runner::bootObserved, &model, &ScenarioModel::setBooting);
    connect(&runner, &Runner::finished, this, &Session::onFinished);
}

Session::~Session() {
    keepPartialResults();
}

void Session::open(const QString& path, bool thenRun) {
    const QString chosen = absolutePath(path); // `path` may be the workspace's own, which closing clears.
    close();
    if (thenRun)
        pending_ = RunRequest();
    workspace.open(chosen);
}

void Session::close() {
    keepPartialResults();
    runner.abandon();
    onInstalls.forget();
    for (Job* job : {&treeJob_, &archiveJob_, &fixtureJob_})
        job->cancel();
    pending_ = repeatable_ = std::nullopt;
    outdated_ = edited_ = rerunWhenLoaded_ = false;
    result_.reset();
    fixture_.reset();
    earlierRuns_.clear();
    workerOutput_ = HeadTail();
    timeline = Timeline();
    model.setTree(std::make_shared<ScenarioTree>());
    workspace.close();
    emit archiveChanged();
}

/// Else the next start would show a failure that this run has reported as the pass before it.
void Session::keepPartialResults() {
    if (!runner.isRunning())
        return;
    Job::detach([archive = Archive(workspace.assembly()),
                 snapshot = model.tree().snapshot()] { std::ignore = archive.keepResults(snapshot); },
                Job::Lane::Ordered);
}

bool Session::needsTheLoadedFiles() const {
    return runner.isRunning() || onInstalls.isPreparing() || fixtureJob_.isRunning();
}

bool Session::isResultCurrent() const {
    return result_ &&
           (request_.installs.isEmpty() ? resultStamp_ == workspace.stamp() : !onInstalls.isStale());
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

QString Session::name() const {
    return QFileInfo(workspace.path()).completeBaseName();
}

QString Session::historyStore() const {
    return Archive(workspace.assembly()).historyStore();
}

QStringList Session::installNames() const {
    QStringList names;
    for (const Install& install : request_.installs)
        names += install.name;
    return names.isEmpty() ? QStringList{preferences->install().name} : names;
}

QString Session::expectationsFile() const {
    auto files = preferences->expectationFiles;
    return files[workspace.assembly()];
}

QString Session::suggestedExpectationsFile() const {
    return expectationsFile().isEmpty() ? QFileInfo(workspace.path()).path() + "/expectations.txt"
                                        : expectationsFile();
}

void Session::useExpectations(const QString& file) {
    preferences.change([&](Choices& choices) { choices.expectationFiles[workspace.assembly()] = file; });
    const auto expectations = readExpectations(file);
    if (!expectations)
        emit problem(tr("The run could not start"), expectations.error().message);
    else if (result_ && !request_.installs.isEmpty())
        onInstalls.judgeAgain(result_, *expectations);
}

QString Session::serverLogOf(const TestResult& result, int install) const {
    for (const Attempt& attempt : runner.state().attempts()) {
        if (attempt.stands() && attempt.id().target.install == install &&
            attempt.id().className == result.className)
            return attempt.end.logText;
    }
    return {};
}

void Session::rerun(const TestResult& result) {
    run({.selection = {.rerun = Rerun{.failures = {result}}},
         .installs = request_.installs,
         .expectationsFile = expectationsFile()});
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
    onInstalls.cancelPreparation();
    emit runAbandoned();
    if (outdated_)
        onOutdated();
    emit stateChanged();
}

RunPlan Session::planFor(const RunRequest& request) const {
    Target target = workspace.target();
    target.isolation = Isolation::ProcessPerClass;
    target.installName = preferences->installs.isEmpty() ? "local" : preferences->install().name;
    return {.targets = {target},
            .selection = request.selection,
            .workers = request.debug ? 1 : preferences->workers,
            .classTimeout = std::chrono::seconds(preferences->timeoutSeconds),
            .crashRetries = request.debug ? 0 : preferences->crashRetries,
            .ignoreCollections = preferences->ignoreCollections,
            .waitForDebugger = request.debug,
            .captureLogs = true};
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
        if (needsTheLoadedFiles())
            outdated_ = true;
        else if (workspace.phase() != Workspace::Phase::Building && !workspace.assembly().isEmpty())
            workspace.refresh();
    }
    emit stateChanged();
}

void Session::onOutdated() {
    outdated_ = needsTheLoadedFiles();
    if (outdated_)
        return;
    workspace.refresh();
}

void Session::rerunEdits() {
    if (edited_ && canRun()) {
        edited_ = false;
        run({.selection = repeatable_.value_or(RunRequest()).selection});
    }
}

void Session::onLoaded(bool anew) {
    if (!anew && !treeJob_.isRunning())
        return launch();
    const ScenarioTree& old = model.tree();
    const bool first = old.stamp.files.isEmpty();
    rerunWhenLoaded_ =
        !first && old.stamp.install == workspace.stamp().install && old.stamp != workspace.stamp();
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
    RunPlan plan = planFor(*pending_);
    plan.workers = std::max(plan.workers, int(pending_->installs.size()));
    plan.targets.clear();
    for (const Install& install : pending_->installs) {
        // With the tree's own suite, the events of the chosen install fit the tree.
        const bool chosen = install.folder == workspace.stamp().install;
        plan.targets.push_back({.id = {.install = int(plan.targets.size())},
                                .installName = install.name,
                                .assembly = workspace.assembly(),
                                .install = install.folder,
                                .isolation = Isolation::ProcessPerClass,
                                .suite = chosen ? workspace.target().suite : nullptr});
    }
    result_.reset();
    onInstalls.prepare(plan, pending_->expectationsFile, workspace.inputs(),
                       [this](Expected<RunPlan> prepared) {
                           if (prepared)
                               return start(std::move(*prepared));
                           emit problem(tr("The run could not start"), prepared.error().message);
                           abandonRequest();
                       });
}

void Session::start(RunPlan plan) {
    if (pending_)
        request_ = *std::exchange(pending_, std::nullopt);
    ++round_;
    const auto followed = std::ranges::find(plan.targets, workspace.target().suite, &Target::suite);
    followed_ = followed == plan.targets.end() ? -1 : int(followed - plan.targets.begin());
    result_.reset();
    resultStamp_ = workspace.stamp();
    workerOutput_ = HeadTail();
    QStringList installs;
    for (const Install& install : request_.installs)
        installs += install.name;
    timeline = Timeline(installs);
    runner.start(std::move(plan), followed_);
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
    model.apply(events, followed_);
}

void Session::onFinished(const std::shared_ptr<const RunState>& result) {
    result_ = result;
    if (!result->problem(Cause::CouldNotStart))
        record();
    if (!request_.installs.isEmpty())
        onInstalls.finish(result);
    if (!request_.fixtureFile.isEmpty())
        writeFixture();
    emit runFinished(result);
    if (request_.untilFailure && verdictOf(*result).isGreen() && result->counts().passed > 0)
        return start(planFor(request_));
    if (outdated_)
        onOutdated();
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
            if (outdated_)
                onOutdated();
        });
}

void Session::record() {
    // What a stop cut off would read as a flip, and a debugger's pauses as a slow scenario.
    const bool forHistory =
        !result_->problem(Cause::Stopped) && !request_.debug && request_.fixtureFile.isEmpty();
    archiveJob_.start(
        [result = result_, forHistory, archive = Archive(workspace.assembly()),
         snapshot = model.tree().snapshot(),
         expectations =
             request_.installs.isEmpty() ? std::vector<Expectation>() : onInstalls.expectations()] {
            Status saved = archive.keepResults(snapshot);
            if (saved)
                saved = archive.addReports(*result);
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
