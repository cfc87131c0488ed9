#include "core/background/job.h"
#include "core/base/files.h"
#include "core/process/host.h"
#include "core/protocol/dropped_extensions.h"
#include "core/protocol/host_connection.h"
#include "core/protocol/host_results.h"
#include "core/protocol/suite_reader.h"
#include "core/suite/runner_config.h"

#include <QDir>
#include <QTimer>

namespace atlas {
namespace {

/// Turns calls into frames and frames into messages, and applies xunit.runner.json on the way.
class DotnetHost : public HostConnection {
public:
    DotnetHost(const HostRequest& request, const Launch& launch, RunnerConfig config)
        : config_(std::move(config)), saveCopy_(request.saveCopy), process_(launch),
          discovering_(request.target.reportedAssembly()) {
        connect(&process_, &Host::received, this, &DotnetHost::receive);
        connect(&process_, &Host::printed, this,
                [this](const QByteArray& bytes) { emit said(host::Printed{bytes}); });
        connect(&process_, &Host::ended, this, &DotnetHost::end);
        longRunning_.callOnTimeout(
            this, [this] { emit said(host::Remark{"long running scenario: " + runningTest_}); });
        if (request.waitsForDebugger) {
            process_.send({"debug", QDir::toNativeSeparators(request.scratch)});
        } else {
            exitDeadline_.callOnTimeout(this, [this] {
                hungAtExit_ = true;
                kill();
            });
        }
        const bool overlaps = request.target.isolation == Isolation::AsUnderXunit;
        process_.send(QStringList("load") + config_.xunitOptions +
                      (overlaps ? config_.parallelOptions : serialOptions()));
    }

    void discover(const QStringList& classes, Detail detail) override {
        process_.send(QStringList{"discover", detail == Detail::WithSources ? "sources" : ""} + classes);
    }

    void run(const QList<int>& positions) override {
        QStringList command("run");
        for (const int position : positions)
            command += QString::number(position);
        process_.send(command);
    }

    void cancel() override { process_.send({"cancel"}); }

    void exit() override {
        exiting_ = true;
        process_.send({"exit"});
    }

    void kill() override { process_.kill(); }

private:
    void receive(const QStringList& frame) {
        const QString& kind = frame.first();
        if (kind == "diagnostic" && config_.diagnosticMessages)
            emit said(host::Remark{"xUnit: " + frame.value(2)});
        if (kind == "waiting") {
            emit said(host::AwaitsDebugger{frame.value(1).toLongLong()});
        } else if (kind == "exiting") {
            exiting_ = true;
            exitDeadline_.start(hostExitTimeout);
        } else if (discovering_) {
            receiveDiscovery(frame);
        } else if (kind == "fatal") {
            gaveUp_ = frame.value(1) + ": " + frame.value(2);
        } else if (!exiting_) {
            receiveResult(frame);
        }
        if (kind == "class-end")
            resumeOnceSaved(frame.value(1), frame.value(2));
        else if (kind == "class-start" || kind == "fail")
            process_.send({"next"});
    }

    void receiveDiscovery(const QStringList& frame) {
        auto suite = discovering_->read(frame);
        if (!suite)
            return;
        discovering_.reset();
        if (*suite) {
            emit said(host::Discovered{std::move(**suite)});
        } else {
            gaveUp_ = suite->error().message;
            kill();
        }
    }

    void receiveResult(const QStringList& frame) {
        const QString& kind = frame.first();
        if (kind == "class-start") {
            emit said(host::ClassBegan{frame.value(1)});
        } else if (kind == "test-start") {
            watchForLongRunning(frame.value(3));
            emit said(host::TestBegan{caseFromFrame(frame)});
        } else if (kind == "output") {
            emit said(host::TestWrote{caseFromFrame(frame), frame.value(4)});
            if (config_.showLiveOutput)
                emit said(host::Remark{frame.value(3) + ": " + frame.value(4).trimmed()});
        } else if (kind == "pass" || kind == "fail" || kind == "skip") {
            longRunning_.stop();
            TestResult result = resultFromFrame(frame, config_.failSkips);
            const bool stops = config_.stopOnFail && result.outcome == Outcome::Failed;
            emit said(host::TestEnded{caseFromFrame(frame), std::move(result)});
            if (stops)
                emit said(host::WantsToStop{});
        } else if (kind == "refused") {
            emit said(host::TestRefused{caseFromFrame(frame)});
        } else if (kind == "summary") {
            emit said(host::Summary{frame.value(1), frame.value(2)});
        } else if (kind == "error") {
            emit said(failureFromFrame(frame));
        } else if (kind == "diagnostic" && dropsOrderer(frame.value(2))) {
            emit said(host::Failure{.message = "xUnit: " + frame[2]});
        } else if (kind == "class-end") {
            emit said(host::ClassEnded{frame.value(1)});
        } else if (kind == "class-released") {
            emit said(host::ClassReleased{frame.value(1)});
        } else if (kind == "done") {
            finished_ = true;
            exitDeadline_.start(hostExitTimeout);
        }
    }

    void watchForLongRunning(const QString& test) {
        constexpr int mostSeconds = 1'000'000; // A QTimer counts milliseconds in an int.
        runningTest_ = test;
        if (config_.diagnosticMessages && config_.longRunningTestSeconds > 0)
            longRunning_.start(std::chrono::seconds(std::min(config_.longRunningTestSeconds, mostSeconds)));
    }

    /// The host waits for the copy, because the harness sweeps the save at the next boot or at exit.
    void resumeOnceSaved(const QString& className, const QString& save) {
        if (saveCopy_.isEmpty() || !QFileInfo(save).isFile())
            return process_.send({"next"});
        saving_.start([save, copy = saveCopy_] { return copyFile(save, copy); },
                      [this, className](const Status& copied) {
                          if (!copied)
                              emit said(host::Failure{className, copied.error().message});
                          process_.send({"next"});
                      });
    }

    host::Ended::How howItEnded(const ProcessEnd& end) const {
        using enum host::Ended::How;
        if (hungAtExit_)
            return HungAtExit;
        if (gaveUp_)
            return GaveUp;
        if (!finished_)
            return Crashed;
        return end.crashed ? CrashedAtExit : end.succeeded ? Cleanly : WithExitCode;
    }

    void end(const ProcessEnd& end) {
        exitDeadline_.stop();
        longRunning_.stop();
        saving_.cancel();
        emit said(host::Ended{.how = howItEnded(end),
                              .details = gaveUp_.value_or(process_.explain(end)),
                              .lastWords = process_.console().lastWords(),
                              .console = process_.console().log(),
                              .peakMemory = end.peakMemory});
    }

    const RunnerConfig config_;
    const QString saveCopy_;
    Host process_;
    std::optional<SuiteReader> discovering_; ///< Set from the start, since loading can fail too.
    std::optional<QString> gaveUp_;
    bool finished_ = false;
    bool exiting_ = false; ///< What an exiting process reports is an effect of its exit, and is dropped.
    bool hungAtExit_ = false;
    QTimer exitDeadline_;
    QTimer longRunning_;
    QString runningTest_;
    Job saving_;
};

} // namespace

Expected<std::shared_ptr<HostConnection>> startDotnetHost(const HostRequest& request) {
    auto launch =
        hostLaunch(request.target, request.onlyDiscovers ? HostPurpose::Discover : HostPurpose::Run);
    if (!launch)
        return launch.error();
    auto config = readRunnerConfig(request.target.assembly);
    if (!config)
        return config.error();
    // A debugger finds a process through the temp folder that it started with, so the host changes it later.
    if (!request.scratch.isEmpty() && !request.waitsForDebugger) {
        for (const char* variable : {"TMPDIR", "TMP", "TEMP"})
            launch->environment.insert(variable, QDir::toNativeSeparators(request.scratch));
    }
    return std::shared_ptr<HostConnection>(
        std::make_shared<DotnetHost>(request, *launch, std::move(*config)));
}

} // namespace atlas
