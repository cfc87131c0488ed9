#pragma once

#include "app/command.h"
#include "core/state/run_state.h"

namespace atlas {

/// The JSON lines of `run --worker`.
class JsonReporter {
public:
    explicit JsonReporter(Console& console) : console_(console) {}

    void start(const QString& assembly, const std::optional<QStringList>& classes);
    void observe(const RunEvent& event, const RunState& run);
    void discovered(const Scenario& scenario);
    void error(const QString& message);
    /// The last line.
    void end(ExitCode code);

private:
    void printResult(const TestResult& result);
    void printClassEnd(const Attempt& attempt, const Target& target);

    Console& console_;
    const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    Counts counts_; ///< The run's, as of its last event.
    int discovered_ = 0;
    int errors_ = 0;
};

} // namespace atlas
