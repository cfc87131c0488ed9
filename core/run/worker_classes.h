#pragma once

#include "core/process/process_tree.h"
#include "core/run/class_ledger.h"
#include "core/run/plan.h"
#include "core/scratch/server_folders.h"

#include <QElapsedTimer>

#include <list>

namespace atlas {

class ScratchArea;

/// What a run shares with its workers.
struct RunContext {
    const RunPlan& plan;
    ScratchArea& scratch;
    EventSink report;
    QElapsedTimer clock;

    Duration elapsed() const {
        return std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(clock.nsecsElapsed()));
    }
};

/// How a worker's process came to its end.
struct WorkerFate {
    bool orderly = false; ///< xUnit had finished.
    ProcessEnd end{.succeeded = true};
    std::optional<QString> cancelled; ///< Why the run no longer wanted it.
    bool cutOff = false;              ///< Being cancelled, it was also told to exit or killed.
    std::optional<std::chrono::seconds> timedOutAfter;
    QString failure;     ///< The host's own words on why it could not go on.
    QString explanation; ///< Its exit code or signal, and its last words.
    QString lastWords;
};

/// The classes given to one worker, and its scratch folder. A class stays open until the next one begins or
/// the process ends, so that whatever goes wrong in between has a class to answer for it.
class WorkerClasses {
public:
    WorkerClasses(const RunContext& context, std::vector<ClassJob> jobs, int lane, QString scratch);

    int lane() const { return lane_; }
    const std::vector<ClassJob>& jobs() const { return jobs_; }

    /// False if the class had begun already, or is none of ours.
    bool begin(const QString& className);
    /// The open class of that name, else the latest one.
    ClassLedger& ledger(const QString& className);
    /// xUnit has finished the class, and its server is down.
    void end(const QString& className);
    QString currentServerLog(const QString& className);

    /// Closes every class that began, and returns those that still need a worker.
    std::vector<ClassJob> settle(const WorkerFate& fate, const QByteArray& consoleLog);

private:
    void claimServerFolders(ClassLedger& ledger);
    std::optional<ClassJob> settleClass(ClassLedger& ledger, const WorkerFate& fate);
    void close(ClassLedger& ledger, Duration at, const QByteArray& consoleLog);

    const RunContext& context_;
    const std::vector<ClassJob> jobs_;
    const int lane_;
    const QString scratch_;
    const Duration dispatchedAt_;
    std::map<QString, const ClassJob*> unbegun_;
    std::list<ClassLedger> open_;
    QSet<QString> ended_;
    ServerFolders serverFolders_;
    bool anyRed_ = false;
};

} // namespace atlas
