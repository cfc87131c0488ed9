#include "core/run/worker.h"

#include "core/base/files.h"
#include "core/run/case_matching.h"
#include "core/run/host_results.h"
#include "core/scratch/scratch.h"
#include "core/suite/dropped_extensions.h"

#include <QDir>

namespace atlas {
namespace {

/// The harness may take 30 s to shut its last server down.
constexpr std::chrono::seconds exitTimeout(60);
/// A QTimer counts milliseconds in an int.
constexpr std::chrono::seconds longestTimer = std::chrono::days(24);

} // namespace

Expected<Worker*> Worker::start(const RunContext& context, int target, QObject* parent) {
    const Target& where = context.plan.targets[size_t(target)];
    auto launch = hostLaunch(where, HostPurpose::Run);
    if (!launch)
        return launch.error();
    const auto config = readRunnerConfig(where.assembly);
    if (!config)
        return config.error();
    const auto scratch = context.scratch.newFolder();
    if (!scratch)
        return scratch.error();
    if (!context.plan.waitForDebugger) {
        for (const char* variable : {"TMPDIR", "TMP", "TEMP"})
            launch->environment.insert(variable, QDir::toNativeSeparators(*scratch));
    }
    return new Worker(context, target, *config, *launch, *scratch, parent);
}

Worker::Worker(const RunContext& context, int target, RunnerConfig config, const Launch& launch,
               QString scratch, QObject* parent)
    : QObject(parent), context_(context), target_(target), config_(std::move(config)),
      scratch_(std::move(scratch)), host_(launch),
      discovering_(context.plan.targets[size_t(target)].reportedAssembly()) {
    connect(&host_, &Host::received, this, &Worker::receive);
    connect(&host_, &Host::printed, this, [this](const QByteArray& bytes) {
        context_.report(Chatter{lane(), bytes});
    });
    connect(&host_, &Host::ended, this, &Worker::end);
    deadline_.setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    deadline_.callOnTimeout(this, [this] {
        fate_.timedOutAfter =
            std::chrono::duration_cast<std::chrono::seconds>(deadline_.intervalAsDuration());
        kill();
    });
    longRunning_.callOnTimeout(this,
                               [this] { context_.report(Notice{"long running scenario: " + runningTest_}); });
    if (context_.plan.waitForDebugger)
        host_.send({"debug", QDir::toNativeSeparators(scratch_)});
    host_.send(QStringList("load") + config_.xunitOptions);
}

void Worker::discoverAll() {
    discover({});
}

void Worker::dispatch(std::vector<ClassJob> jobs, int lane) {
    const QString onlyClass = jobs.size() == 1 ? jobs.front().plan.id.name : QString();
    classes_.emplace(context_, std::move(jobs), lane, scratch_);
    if (context_.plan.classTimeout)
        startDeadline(*context_.plan.classTimeout);
    if (cases_)
        runCases();
    else
        discover(onlyClass);
}

void Worker::cancel(const QString& why) {
    fate_.cancelled = why;
    host_.send({"cancel"});
}

void Worker::askToExit() {
    fate_.cutOff = true;
    listening_ = false;
    host_.send({"exit"});
}

void Worker::kill() {
    fate_.cutOff = fate_.cancelled.has_value();
    host_.kill();
}

void Worker::discover(const QString& className) {
    host_.send(className.isEmpty() ? QStringList{"discover", ""} : QStringList{"discover", "", className});
}

void Worker::receive(const QStringList& frame) {
    const QString& kind = frame.first();
    if (kind == "diagnostic" && config_.diagnosticMessages)
        context_.report(Notice{"xUnit: " + frame.value(2)});

    if (kind == "waiting") {
        context_.report(WaitingForDebugger{frame.value(1).toLongLong()});
    } else if (kind == "exiting") {
        listening_ = false;
        startDeadline(exitTimeout);
    } else if (discovering_) {
        receiveDiscovery(frame);
    } else if (kind == "fatal") {
        fate_.failure = frame.value(1) + ": " + frame.value(2);
    } else if (classes_ && listening_) {
        receiveResult(frame);
    } else if (kind == "class-start" || kind == "fail" || kind == "class-end") {
        host_.send({"next"});
    }
}

void Worker::receiveDiscovery(const QStringList& frame) {
    auto suite = discovering_->read(frame);
    if (!suite)
        return;
    discovering_.reset();
    if (*suite)
        cases_ = **suite;
    else
        fate_.failure = suite->error().message;
    if (!classes_) {
        emit discovered(*suite);
    } else if (cases_) {
        runCases();
        emit underWay();
    } else {
        host_.kill();
    }
}

void Worker::runCases() {
    scenarioByPosition_ =
        matchCases(*context_.plan.targets[size_t(target_)].suite, classes_->jobs(), *cases_);
    QStringList command("run");
    for (const int position : scenarioByPosition_.keys())
        command += QString::number(position);
    host_.send(command);
}

void Worker::receiveResult(const QStringList& frame) {
    const QString& kind = frame.first();
    const QString className = frame.value(1);
    if (kind == "class-start") {
        if (classes_->begin(className) && context_.plan.classTimeout)
            startDeadline(*context_.plan.classTimeout);
        host_.send({"next"});
    } else if (kind == "test-start") {
        runningTest_ = frame.value(3);
        classes_->ledger(className).startTest(scenarioOf(frame), runningTest_);
        if (config_.diagnosticMessages && config_.longRunningTestSeconds > 0)
            longRunning_.start(std::min(std::chrono::seconds(config_.longRunningTestSeconds), longestTimer));
    } else if (kind == "refused") {
        classes_->ledger(className).failUnstarted(scenarioOf(frame), frame.value(3),
                                                  fate_.cancelled.value_or(""));
    } else if (kind == "output") {
        classes_->ledger(className).addOutput(scenarioOf(frame), frame.value(3), frame.value(4));
        if (config_.showLiveOutput)
            context_.report(Notice{frame.value(3) + ": " + frame.value(4).trimmed()});
    } else if (kind == "pass" || kind == "fail" || kind == "skip") {
        longRunning_.stop();
        TestResult result = resultFromFrame(frame, config_.failSkips);
        const bool failed = result.outcome == Outcome::Failed;
        if (failed)
            result.serverLog = classes_->currentServerLog(className);
        classes_->ledger(className).finishTest(scenarioOf(frame), std::move(result));
        if (failed && config_.stopOnFail)
            emit failedFatally();
        if (kind == "fail")
            host_.send({"next"});
    } else if (kind == "summary") {
        classes_->ledger(className).run.isolationSummary = frame.value(2);
    } else if (kind == "error") {
        classes_->ledger({}).addError(errorFromFrame(frame));
    } else if (kind == "diagnostic" && dropsOrderer(frame.value(2))) {
        classes_->ledger({}).addError({.message = "xUnit: " + frame[2]});
    } else if (kind == "class-end") {
        endClass(className, frame.value(2));
    } else if (kind == "done") {
        fate_.orderly = true;
        if (!deadline_.isActive() || deadline_.remainingTimeAsDuration() > exitTimeout)
            startDeadline(exitTimeout);
    }
}

void Worker::endClass(const QString& className, const QString& save) {
    classes_->end(className);
    if (context_.plan.saveCopy.isEmpty() || !QFileInfo(save).isFile()) {
        host_.send({"next"});
        return;
    }
    // The host waits, because the harness sweeps the save at the next boot or at exit.
    saving_.start([save, copy = context_.plan.saveCopy] { return copyFile(save, copy); },
                  [this, className](const Status& copied) {
                      if (!copied && listening_)
                          classes_->ledger(className).addError({.message = copied.error().message});
                      host_.send({"next"});
                  });
}

void Worker::startDeadline(std::chrono::seconds limit) {
    if (!context_.plan.waitForDebugger)
        deadline_.start(std::min(limit, longestTimer));
}

void Worker::end(const ProcessEnd& how) {
    listening_ = false;
    deadline_.stop();
    longRunning_.stop();
    if (classes_) {
        fate_.end = how;
        fate_.explanation = host_.explain(how);
        fate_.lastWords = host_.console().lastWords();
        emit ended(classes_->settle(fate_, host_.console().log()));
        return;
    }
    context_.scratch.discardUnused(scratch_);
    if (discovering_)
        emit discovered(discovering_->hostEnded(host_.explain(how)));
    emit ended({});
}

int Worker::scenarioOf(const QStringList& frame) const {
    if (!frame.value(2).isEmpty())
        return scenarioByPosition_.value(frame[2].toInt(), -1);
    // A custom framework ran a wrapper of the test case, which the host cannot tell by its identity.
    for (const auto& [position, scenario] : scenarioByPosition_.asKeyValueRange()) {
        const Scenario& known = cases_->scenarios[size_t(position)];
        if (known.className == frame.value(1) &&
            (frame.value(3) == known.name || frame.value(3).startsWith(known.name + '(')))
            return scenario;
    }
    return -1;
}

} // namespace atlas
