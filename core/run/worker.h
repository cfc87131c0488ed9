#pragma once

#include "core/background/job.h"
#include "core/process/host.h"
#include "core/run/plan.h"
#include "core/run/worker_classes.h"
#include "core/suite/runner_config.h"
#include "core/suite/suite_reader.h"

#include <QTimer>

namespace atlas {

/// One host process: loaded ahead of need, given classes once, and never reused.
class Worker : public QObject {
    Q_OBJECT
public:
    static Expected<Worker*> start(const RunContext& context, int target, QObject* parent);

    int target() const { return target_; }
    /// From 0 once it has classes; -1 on standby.
    int lane() const { return classes_ ? classes_->lane() : -1; }

    /// It has classes, but .NET has yet to load and find them.
    bool isStarting() const { return classes_ && !cases_; }

    /// Lists the whole assembly before it has classes; discovered() follows.
    void discoverAll();
    void dispatch(std::vector<ClassJob> jobs, int lane);

    /// Starts no further scenario. What is left fails as not run, for this reason.
    void cancel(const QString& why);
    /// After cancel(): abandons the running scenario, but lets the harness shut its server down.
    void askToExit();
    void kill();

signals:
    void discovered(const atlas::Expected<atlas::Suite>& suite);
    /// It is no longer starting.
    void underWay();
    /// A scenario failed, and xunit.runner.json says to stop at that.
    void failedFatally();
    /// `unfinished` are the classes it never began, and the next attempt at one that crashed it.
    void ended(const std::vector<atlas::ClassJob>& unfinished);

private:
    Worker(const RunContext& context, int target, RunnerConfig config, const Launch& launch, QString scratch,
           QObject* parent);

    void discover(const QString& className);
    void receive(const QStringList& frame);
    void receiveDiscovery(const QStringList& frame);
    void receiveResult(const QStringList& frame);
    void runCases();
    void endClass(const QString& className, const QString& save);
    void startDeadline(std::chrono::seconds limit);
    void end(const ProcessEnd& how);
    int scenarioOf(const QStringList& frame) const;

    const RunContext& context_;
    const int target_;
    const RunnerConfig config_;
    const QString scratch_;
    Host host_;
    std::optional<SuiteReader> discovering_; ///< From the start, since loading can fail too.
    std::optional<Suite> cases_;
    QMap<int, int> scenarioByPosition_;
    std::optional<WorkerClasses> classes_;
    WorkerFate fate_;
    bool listening_ = true; ///< False once it is exiting: what it reports then is an effect of that.
    QTimer deadline_;
    QTimer longRunning_;
    QString runningTest_;
    Job saving_;
};

} // namespace atlas
