#include "app/text_reporter.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/state/run_reports.h"
#include "core/state/verdict.h"

#include <map>

namespace atlas {

void TextReporter::observe(const RunEvent& event, const RunState& run) {
    const auto printError = [this](const QString& tag, const QString& message, const QString& stack) {
        print(paint("ERROR", Console::Colour::Red) + ' ' + tag + visibleText(message).section('\n', 0, 0) +
              '\n' + indentedDetail(message.section('\n', 1)) + indentedDetail(stack));
    };
    const Overloaded handle{
        [&](const RunStarted& started) {
            if (parallel_ && !started.classes.empty())
                print(QString("Running %1 scenario(s) in %2 class(es) on %3 worker(s).\n")
                          .arg(run.total())
                          .arg(started.classes.size())
                          .arg(run.workers()));
        },
        [&](const TestFinished& finished) { printResult(finished.result.test, tag(finished.id, run)); },
        [&](const RunnerError& error) {
            printError(tag(error.id, run), error.failure.message, error.failure.stack);
        },
        [&](const ClassFinished& finished) { printClassEnd(run.attempt(finished.id), run); },
        [&](const RunFailed& failed) {
            if (failed.problem.cause == Cause::BuildChanged)
                printError({}, failed.problem.text, {});
        },
        [](const auto&) {}};
    std::visit(handle, event);
}

void TextReporter::summarise(const RunState& run) {
    const Counts counts = run.counts();
    const int errors = run.runnerErrors() + (run.problem(Cause::BuildChanged) ? 1 : 0);
    if (counts.total() == 0 && errors == 0 && !run.problem(Cause::Stopped)) {
        print(run.isEmptyShard()
                  ? "No scenarios fall to this shard; the others have them all.\n"
                  : "No scenarios ran (nothing matched, check the assembly path and --filter).\n");
        return;
    }
    QString total = QString("Total: %1, Passed: %2, Failed: %3, Skipped: %4")
                        .arg(counts.total())
                        .arg(counts.passed)
                        .arg(counts.failed)
                        .arg(counts.skipped);
    if (errors > 0 && !parallel_)
        total += QString(", %1 runner error(s)").arg(errors);
    total += (parallel_ ? " (wall clock " : " (") + formatSeconds(run.wallClock()) + ')';
    print(paint(total, verdictOf(run).isGreen() ? Console::Colour::Green : Console::Colour::Red) + '\n');
    if (parallel_)
        printParallelSummary(run);
}

void TextReporter::printResult(const TestResult& result, const QString& tag) {
    const QString name = ' ' + tag + visibleLine(result.name);
    if (result.outcome == Outcome::Skipped) {
        print(paint("SKIP", Console::Colour::Yellow) + name + ": " + visibleLine(result.message) + '\n' +
              indentedDetail(result.output.value_or("")));
        return;
    }
    const bool passed = result.outcome == Outcome::Passed;
    QString text = passed ? paint("PASS", Console::Colour::Green) : paint("FAIL", Console::Colour::Red);
    text += name + " (" + formatSeconds(result.duration.value_or(Duration())) + ")\n";
    text += indentedDetail(result.message) + indentedDetail(result.stack) +
            indentedDetail(result.output.value_or(""));
    if (!result.serverLog.isEmpty())
        text += indentedDetail("Server log: " + result.serverLog);
    print(text);
}

void TextReporter::printClassEnd(const Attempt& attempt, const RunState& run) {
    const AttemptId& id = attempt.id();
    if (!attempt.stands()) {
        print(paint("RETRY", Console::Colour::Yellow) + ' ' + tag(id, run) +
              QString("attempt %1 crashed after %2\n")
                  .arg(id.tryNumber)
                  .arg(formatSeconds(attempt.wallClock())) +
              indentedDetail(attempt.end.death->details));
        return;
    }
    if (attempt.end.death)
        printResult(resultOfDeath(*attempt.end.death, id.className, run.target(id.target)), tag(id, run));
    if (!parallel_ || !attempt.slot)
        return;
    if (!attempt.end.isolationSummary.isEmpty())
        print(visibleLine(attempt.end.isolationSummary) + '\n');
    print(tag(id, run) + "class finished in " + formatSeconds(attempt.wallClock()) + '\n');
}

void TextReporter::printParallelSummary(const RunState& run) {
    struct Totals {
        Duration wallClock{};
        QString isolation;
        int crashes = 0;
    };
    std::map<QString, Totals> classes;
    for (const Attempt* attempt : run.endedAttempts()) {
        if (!attempt->slot)
            continue;
        Totals& totals = classes[visibleLine(attempt->id().className)];
        totals = {totals.wallClock + attempt->wallClock(), attempt->end.isolationSummary,
                  totals.crashes + (attempt->stands() ? 0 : 1)};
    }
    QString clocks;
    QString isolation;
    QString retried;
    for (const auto& [name, totals] : classes) {
        clocks += "  " + name + ": " + formatSeconds(totals.wallClock) + '\n';
        if (!totals.isolation.isEmpty())
            isolation += "  " + visibleLine(totals.isolation) + '\n';
        if (totals.crashes > 0)
            retried += "  " + name + QString(": %1 time(s)\n").arg(totals.crashes);
    }
    print("Per-class wall clock:\n" + clocks);
    if (!isolation.isEmpty())
        print("Isolation summaries:\n" + isolation);
    if (!retried.isEmpty())
        print("Retried after a worker crash:\n" + retried);
    print(QString("Speedup: %1x (%2 of class time in %3 of wall clock)\n")
              .arg(formatDecimal(run.speedup(), 2), formatSeconds(run.classTime()),
                   formatSeconds(run.wallClock())));
}

QString TextReporter::tag(const AttemptId& id, const RunState& run) const {
    if (!parallel_)
        return {};
    const QString& install = run.target(id.target).installName;
    return '[' + visibleLine((install.isEmpty() ? "" : install + ' ') + shortClassName(id.className)) + "] ";
}

QString TextReporter::paint(const QString& text, Console::Colour colour) const {
    return stream_ == Stream::Out ? console_.paint(text, colour) : text;
}

void TextReporter::print(const QString& text) {
    stream_ == Stream::Out ? console_.print(text) : console_.printError(text);
}

} // namespace atlas
