#include "core/run/recorder.h"

#include "core/base/overloaded.h"
#include "core/schedule/class_times.h"

#include <algorithm>

namespace atlas {
namespace {

void appendLine(QString& text, const QString& line) {
    text += (text.isEmpty() ? "" : "\n") + line;
}

void addRunError(Report& report, const QString& text) {
    appendLine(report.runError ? *report.runError : report.runError.emplace(), text);
}

} // namespace

Recorder::Recorder(const RunPlan& plan)
    : plan_(plan), reports_(plan.targets.size(), Report{.start = now()}) {}

void Recorder::observe(const RunEvent& event) {
    const auto attempt = [this](const ClassId& id) -> Attempt& { return attempts_[{id.target, id.name}]; };
    std::visit(Overloaded{
                   [&](const RunStarted& started) {
                       started_ = started;
                       for (const PlannedClass& planned : started.classes) {
                           const auto members =
                               started.suites[size_t(planned.id.target)]->scenariosOf(planned.id.name);
                           attempt(planned.id).complete = members.size() == planned.scenarios.size();
                       }
                   },
                   [&](const TestFinished& finished) {
                       Attempt& current = attempt(finished.id);
                       current.results.push_back(finished.result);
                       current.complete = current.complete && finished.origin == Origin::Scenario;
                   },
                   [&](const RunnerError& error) {
                       attempt(error.id).errors += error.id.name + ": " + error.message;
                   },
                   [&](const ClassFinished& finished) { closeAttempt(finished); },
                   [](const auto&) {},
               },
               event);
}

void Recorder::closeAttempt(const ClassFinished& finished) {
    const ClassRun& run = finished.run;
    Report& report = reports_[size_t(run.id.target)];
    Attempt& attempt = attempts_[{run.id.target, run.id.name}];
    std::vector<TestResult> results = std::exchange(attempt.results, {});
    const QStringList errors = std::exchange(attempt.errors, {});
    if (finished.dispatched)
        classes_.push_back(run);
    if (run.willRetry) {
        appendLine(report.runOutput, retryNote(run) + ' ' + run.death);
        return;
    }
    std::ranges::move(results, std::back_inserter(report.results));
    runnerErrors_ += int(errors.size());
    for (const QString& error : errors)
        addRunError(report, error);
    if (!run.isolationSummary.isEmpty())
        appendLine(report.runOutput, run.isolationSummary);
    if (attempt.complete && !plan_.waitForDebugger) {
        Duration& time =
            timesByAssembly_[plan_.targets[size_t(run.id.target)].reportedAssembly()][run.id.name];
        time = std::max(time, run.wallClock);
    }
}

void Recorder::finish(RunResult& result) {
    for (Report& report : reports_) {
        report.finish = now();
        report.shard = plan_.selection.shard;
        if (result.startError)
            addRunError(report, result.startError->message);
        else if (result.stopped)
            addRunError(report, "The run was stopped.");
        else if (report.results.empty() && !result.emptyShard)
            addRunError(report, "No scenarios ran.");
    }
    result.started = std::move(started_);
    for (const Target& target : plan_.targets)
        result.targetNames += target.name;
    result.reports = std::move(reports_);
    result.classes = std::move(classes_);
    result.runnerErrors = runnerErrors_;
    for (const auto& [assembly, times] : timesByAssembly_)
        rememberTimes(assembly, times);
}

} // namespace atlas
