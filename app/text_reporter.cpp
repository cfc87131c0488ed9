#include "app/text_reporter.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <map>

namespace atlas {

TextReporter::TextReporter(Console& console, const RunPlan& plan, Stream stream)
    : console_(console), stream_(stream), parallel_(plan.isolation == RunPlan::Isolation::ProcessPerClass) {
    for (const Target& target : plan.targets)
        installs_ += target.name;
}

void TextReporter::observe(const RunEvent& event) {
    std::visit(Overloaded{
                   [this](const RunStarted& started) {
                       if (parallel_ && !started.classes.empty())
                           print(QString("Running %1 scenario(s) in %2 class(es) on %3 worker(s).\n")
                                     .arg(started.scenarioCount())
                                     .arg(started.classes.size())
                                     .arg(started.workers));
                   },
                   [this](const TestFinished& finished) { printResult(finished); },
                   [this](const RunnerError& error) {
                       print(paint("ERROR", Console::Colour::Red) + ' ' + tag(error.id) +
                             visibleText(error.message).section('\n', 0, 0) + '\n' +
                             indentedDetail(error.message.section('\n', 1)) + indentedDetail(error.stack));
                   },
                   [this](const ClassFinished& finished) { printClassEnd(finished); },
                   [](const auto&) {},
               },
               event);
}

void TextReporter::summarise(const RunResult& result) {
    const Counts counts = result.counts();
    if (counts.total() == 0 && result.runnerErrors == 0 && !result.stopped) {
        print(result.emptyShard
                  ? "No scenarios fall to this shard; the others have them all.\n"
                  : "No scenarios ran (nothing matched, check the assembly path and --filter).\n");
        return;
    }
    QString total = QString("Total: %1, Passed: %2, Failed: %3, Skipped: %4")
                        .arg(counts.total())
                        .arg(counts.passed)
                        .arg(counts.failed)
                        .arg(counts.skipped);
    if (result.runnerErrors > 0 && !parallel_)
        total += QString(", %1 runner error(s)").arg(result.runnerErrors);
    total += (parallel_ ? " (wall clock " : " (") + formatSeconds(result.wallClock) + ')';
    print(paint(total, result.succeeded() ? Console::Colour::Green : Console::Colour::Red) + '\n');
    if (parallel_)
        printParallelSummary(result);
}

void TextReporter::printResult(const TestFinished& finished) {
    const TestResult& result = finished.result;
    const QString name = ' ' + tag(finished.id) + visibleLine(result.name);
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

void TextReporter::printClassEnd(const ClassFinished& finished) {
    const ClassRun& run = finished.run;
    if (!parallel_ || !finished.dispatched)
        return;
    if (run.willRetry) {
        print(paint("RETRY", Console::Colour::Yellow) + ' ' + tag(run.id) +
              QString("attempt %1 crashed after %2\n").arg(run.attempt).arg(formatSeconds(run.wallClock)) +
              indentedDetail(run.death));
        return;
    }
    if (!run.isolationSummary.isEmpty())
        print(visibleLine(run.isolationSummary) + '\n');
    print(tag(run.id) + "class finished in " + formatSeconds(run.wallClock) + '\n');
}

void TextReporter::printParallelSummary(const RunResult& result) {
    struct Totals {
        Duration wallClock{};
        QString isolation;
        int crashes = 0;
    };
    std::map<QString, Totals> classes;
    for (const ClassRun& run : result.classes) {
        Totals& totals = classes[visibleLine(run.id.name)];
        totals = {totals.wallClock + run.wallClock, run.isolationSummary,
                  totals.crashes + (run.willRetry ? 1 : 0)};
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
              .arg(formatDecimal(result.speedup(), 2), formatSeconds(result.classTime()),
                   formatSeconds(result.wallClock)));
}

QString TextReporter::tag(const ClassId& id) const {
    if (!parallel_)
        return {};
    const QString& install = installs_[id.target];
    return '[' + visibleLine((install.isEmpty() ? "" : install + ' ') + shortClassName(id.name)) + "] ";
}

QString TextReporter::paint(const QString& text, Console::Colour colour) const {
    return stream_ == Stream::Out ? console_.paint(text, colour) : text;
}

void TextReporter::print(const QString& text) {
    stream_ == Stream::Out ? console_.print(text) : console_.printError(text);
}

} // namespace atlas
