#pragma once

#include "app/console.h"
#include "core/run/plan.h"
#include "core/run/run_result.h"

namespace atlas {

/// The result lines of a run, as people and upstream's scripts read them.
class TextReporter {
public:
    enum class Stream { Out, Error };
    TextReporter(Console& console, const RunPlan& plan, Stream stream = Stream::Out);

    void observe(const RunEvent& event);
    /// The total, and for a parallel run the wall clocks, isolation summaries and speedup.
    void summarise(const RunResult& result);

private:
    void printResult(const TestFinished& finished);
    void printClassEnd(const ClassFinished& finished);
    void printParallelSummary(const RunResult& result);
    QString tag(const ClassId& id) const;
    QString paint(const QString& text, Console::Colour colour) const;
    void print(const QString& text);

    Console& console_;
    const Stream stream_;
    const bool parallel_;
    QStringList installs_;
};

} // namespace atlas
