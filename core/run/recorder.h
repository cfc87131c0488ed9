#pragma once

#include "core/run/plan.h"
#include "core/run/run_result.h"

#include <QSet>

#include <map>

namespace atlas {

/// Builds a run's result from its events.
class Recorder {
public:
    explicit Recorder(const RunPlan& plan);

    void observe(const RunEvent& event);
    /// Completes `result`, whose wall clock and reasons for ending are set, and remembers the class times.
    void finish(RunResult& result);

private:
    struct Attempt {
        std::vector<TestResult> results;
        QStringList errors;
        bool complete = true; ///< Its wall clock is what the class takes.
    };

    void closeAttempt(const ClassFinished& finished);

    const RunPlan& plan_;
    RunStarted started_;
    std::vector<Report> reports_;
    std::vector<ClassRun> classes_;
    int runnerErrors_ = 0;
    std::map<std::pair<int, QString>, Attempt> attempts_;
    std::map<QString, ClassTimes> timesByAssembly_;
};

} // namespace atlas
