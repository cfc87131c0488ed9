#include "app/json_reporter.h"

#include "core/base/json.h"
#include "core/base/overloaded.h"
#include "core/base/product.h"
#include "core/state/run_reports.h"

#include <QCoreApplication>

namespace atlas {
namespace {

void printEvent(Console& console, const char* type, const Json& fields) {
    Json line{{"v", 1}, {"type", type}};
    line.update(fields);
    console.printBytes(jsonText(line));
}

} // namespace

void JsonReporter::start(const QString& assembly, const std::optional<QStringList>& classes) {
    printEvent(console_, "run-start",
               {{"assembly", assembly},
                {"classes", classes ? Json(*classes) : Json()},
                {"pid", QCoreApplication::applicationPid()},
                {"atlasVersion", productVersion()}});
}

void JsonReporter::observe(const RunEvent& event, const RunState& run) {
    counts_ = run.counts();
    std::visit(
        Overloaded{
            [this](const ClassStarted& started) {
                printEvent(console_, "class-start", {{"class", started.id.className}});
            },
            [this](const TestStarted& started) {
                printEvent(console_, "test-start", {{"class", started.id.className}, {"test", started.name}});
            },
            [this](const TestFinished& finished) { printResult(finished.result.test); },
            [this](const RunnerError& outside) { error(outside.failure.message); },
            [this](const RunFailed& failed) {
                if (failed.problem.cause == Cause::BuildChanged)
                    error(failed.problem.text);
            },
            [&](const ClassFinished& finished) {
                printClassEnd(run.attempt(finished.id), run.target(finished.id.target));
            },
            [](const auto&) {},
        },
        event);
}

void JsonReporter::discovered(const Scenario& scenario) {
    ++discovered_;
    printEvent(console_, "discovered", {{"class", scenario.className}, {"test", scenario.name}});
}

void JsonReporter::error(const QString& message) {
    ++errors_;
    printEvent(console_, "error", {{"message", message}});
}

void JsonReporter::end(ExitCode code) {
    const auto elapsed = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - began_);
    printEvent(console_, "run-end",
               {{"total", counts_.total() + discovered_},
                {"passed", counts_.passed},
                {"failed", counts_.failed},
                {"skipped", counts_.skipped},
                {"errors", errors_},
                {"wallClockMs", toMilliseconds(elapsed)},
                {"exitCode", int(code)}});
}

void JsonReporter::printResult(const TestResult& result) {
    Json fields{{"class", result.className},
                {"test", result.name},
                {"durationMs", toMilliseconds(result.duration.value_or(Duration()))}};
    const char* type = "test-pass";
    if (result.outcome == Outcome::Failed) {
        type = "test-fail";
        fields["message"] = result.message;
        if (!result.stack.isEmpty())
            fields["stack"] = result.stack;
    } else if (result.outcome == Outcome::Skipped) {
        type = "test-skip";
        fields["reason"] = result.message;
    }
    if (result.output)
        fields["output"] = *result.output;
    printEvent(console_, type, fields);
    if (!result.serverLog.isEmpty())
        console_.complain(QString("the server log of %1 is %2").arg(result.name, result.serverLog));
}

void JsonReporter::printClassEnd(const Attempt& attempt, const Target& target) {
    const QString& name = attempt.id().className;
    if (attempt.end.death)
        printResult(resultOfDeath(*attempt.end.death, name, target));
    if (!attempt.end.isolationSummary.isEmpty())
        printEvent(console_, "class-summary", {{"class", name}, {"summary", attempt.end.isolationSummary}});
    printEvent(console_, "class-end",
               {{"class", name},
                {"passed", attempt.counts.passed},
                {"failed", attempt.counts.failed},
                {"skipped", attempt.counts.skipped}});
}

} // namespace atlas
