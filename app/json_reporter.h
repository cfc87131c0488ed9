#pragma once

#include "app/command.h"
#include "core/run/run_result.h"

namespace atlas {

/// The JSON lines of `run --worker`.
class JsonReporter {
public:
    explicit JsonReporter(Console& console) : console_(console) {}

    void start(const QString& assembly, const std::optional<QStringList>& classes);
    void observe(const RunEvent& event);
    void discovered(const Scenario& scenario);
    void error(const QString& message);
    /// The last line, with the counts of those before it.
    void end(ExitCode code);

private:
    void printResult(const TestResult& result);
    void printClassEnd(const ClassRun& run);

    Console& console_;
    const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    Counts counts_;
    int discovered_ = 0;
    int errors_ = 0;
};

} // namespace atlas
