#pragma once

#include "app/command.h"
#include "core/run/plan.h"
#include "core/run/run_result.h"

namespace atlas {

/// The options of `run` and `parity` that choose scenarios.
std::vector<Option> selectionOptions();

/// Their options for workers and the files they leave, each of which `needs` the given option, if any.
std::vector<Option> workerOptions(const QString& needs);

/// Reads the reports that the options name.
Expected<Selection> selectionFrom(const Arguments& arguments);

/// A plan with a process for each class, and no targets yet.
RunPlan parallelPlan(const Arguments& arguments, const Selection& selection, int defaultWorkers);

/// Writes a run's files one by one, so that a failure loses only its own.
class ReportWriter {
public:
    /// With `quietly`, the "written to" lines go to stderr.
    ReportWriter(Console& console, bool quietly = false) : console_(console), quietly_(quietly) {}

    void write(const QString& label, const QString& path,
               const std::function<Status(const QString&)>& writer);
    /// For --junit and --artifacts.
    void writeWorkerFiles(const Arguments& arguments, const RunPlan& plan, const RunResult& result);
    bool allWritten() const { return allWritten_; }

private:
    Console& console_;
    const bool quietly_;
    bool allWritten_ = true;
};

} // namespace atlas
