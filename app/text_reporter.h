#pragma once

#include "app/console.h"
#include "core/state/run_state.h"

namespace atlas {

/// The result lines of `run`, `fixture` and `parity`, as people and upstream's scripts read them.
class TextReporter {
public:
    enum class Layout { Plain, Parallel };
    enum class Stream { Out, Error };
    TextReporter(Console& console, Layout layout, Stream stream = Stream::Out)
        : console_(console), stream_(stream), parallel_(layout == Layout::Parallel) {}

    void observe(const RunEvent& event, const RunState& run);
    /// The total, and for a parallel run the wall clocks, isolation summaries and speedup.
    void summarise(const RunState& run);

private:
    void printResult(const TestResult& result, const QString& tag);
    void printClassEnd(const Attempt& attempt, const RunState& run);
    void printParallelSummary(const RunState& run);
    QString tag(const AttemptId& id, const RunState& run) const;
    QString paint(const QString& text, Console::Colour colour) const;
    void print(const QString& text);

    Console& console_;
    const Stream stream_;
    const bool parallel_;
};

} // namespace atlas
