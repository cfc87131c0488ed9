#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"
#include "core/suite/suite.h"

#include <QStringList>

#include <functional>
#include <variant>

namespace atlas {

/// A class on one of the plan's targets.
struct ClassId {
    int target = 0;
    QString name;
    bool operator==(const ClassId&) const = default;
};

struct PlannedClass {
    ClassId id;
    std::vector<int> scenarios;       ///< Indices into the target's suite.
    std::optional<Duration> estimate; ///< From an earlier run.
};

/// One attempt at a class, from its dispatch to its worker's end.
struct ClassRun {
    ClassId id;
    int lane = 0;         ///< The worker slot, from 0.
    int attempt = 1;      ///< From 1.
    Duration startedAt{}; ///< Since the run's start.
    Duration wallClock{};
    Duration scenarioTime{}; ///< The sum of its results' durations; the rest is boot and shutdown.
    Counts counts;
    int runnerErrors = 0;
    QString isolationSummary;
    QStringList serverLogs; ///< Oldest first; none once its scratch has been removed.
    QString consoleLog;     ///< For a red class, the path of what its worker printed.
    bool workerDied = false;
    QString death;          ///< How the worker died.
    bool willRetry = false; ///< Another attempt follows, whose results replace these.

    bool isRed() const { return counts.failed > 0 || runnerErrors > 0 || workerDied; }
};

/// Who decided a result.
enum class Origin {
    Scenario,    ///< xUnit reported it.
    Interrupted, ///< It was running when its worker died.
    NotRun,      ///< It was never reached, or a stop cut it off.
    Worker,      ///< The extra "<Class> (worker crashed)" result and its kin.
};

/// Discovery and selection are done. Absent from a run that could not start.
struct RunStarted {
    std::vector<std::shared_ptr<const Suite>> suites; ///< By target.
    std::vector<PlannedClass> classes;
    int workers = 1;
    int scenarioCount() const;
};

struct ClassStarted {
    ClassId id;
    int lane = 0; ///< -1 when the class only starts in order to fail as not run.
    int attempt = 1;
    Duration at{};   ///< Since the run's start.
    QString scratch; ///< The worker's temp folder; see serverLogsIn().
};

struct TestStarted {
    ClassId id;
    int scenario = 0; ///< Rows that appear while running share their theory's index.
    QString name;
};

/// A line that a running scenario wrote. Its result carries the whole output again.
struct TestOutput {
    ClassId id;
    int scenario = 0;
    QString text;
};

struct TestFinished {
    ClassId id;
    int scenario = -1; ///< -1 for Origin::Worker and for a row that discovery did not see.
    Origin origin = Origin::Scenario;
    TestResult result;
};

/// Every class of the plan ends with one, after a ClassStarted, also when a stop never let it run.
struct ClassFinished {
    ClassRun run;
    bool dispatched = true; ///< False when a stop came first: `run` then has no lane or times.
    QString logText;        ///< With RunPlan::captureLogs: its server logs, else what it printed.
};

/// A failure outside any scenario, such as a fixture's Dispose.
struct RunnerError {
    ClassId id;
    QString message;
    QString stack;
};

/// What a worker wrote to its stdout or stderr.
struct Chatter {
    int lane = 0;
    QByteArray bytes;
};

/// Something the user should know that is no result.
struct Notice {
    QString text;
};

struct WaitingForDebugger {
    qint64 processId = 0;
};

using RunEvent = std::variant<RunStarted, ClassStarted, TestStarted, TestOutput, TestFinished, ClassFinished,
                              RunnerError, Chatter, Notice, WaitingForDebugger>;

/// That of the class which an event is about; nothing for one about the whole run.
std::optional<int> targetOf(const RunEvent& event);

using EventSink = std::function<void(const RunEvent&)>;

} // namespace atlas
