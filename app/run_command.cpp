#include "app/commands.h"
#include "app/earlier_reports.h"
#include "app/json_reporter.h"
#include "app/report_writer.h"
#include "app/run_driver.h"
#include "app/run_options.h"
#include "app/text_reporter.h"
#include "app/until_stopped.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/run/discovery.h"
#include "core/staging/install.h"
#include "core/state/run_reports.h"
#include "core/state/verdict.h"
#include "core/trx/trx_writer.h"

namespace atlas {
namespace {

/// Hands the selected scenarios to `print`, unless a signal comes first.
Expected<ExitCode> list(const QString& assembly, const Selection& selection, Console& console,
                        const std::function<void(std::vector<Scenario>)>& print) {
    const auto install = installFromEnvironment();
    const Discovery discovery({.assembly = assembly, .install = install ? *install : QString()},
                              Discovery::Detail::Names);
    const auto suite = untilFinishedOrStopped(discovery, &Discovery::finished);
    if (!suite)
        return suite.error();
    const auto selected = selectAcross({suite->get()}, selection);
    if (!selected)
        return selected.error();
    if (!selected->whyEmpty.isEmpty())
        console.complain(selected->whyEmpty);
    std::vector<Scenario> scenarios;
    for (const int index : selected->scenarios.front())
        scenarios.push_back((*suite)->scenarios[size_t(index)]);
    print(std::move(scenarios));
    return ExitCode::Success;
}

Expected<ExitCode> listAsText(const QString& assembly, const Selection& selection, Console& console) {
    return list(assembly, selection, console, [&console](std::vector<Scenario> scenarios) {
        std::ranges::sort(scenarios, {}, &Scenario::name);
        QString text;
        for (const Scenario& scenario : scenarios)
            text += visibleLine(scenario.name) + '\n';
        console.print(text + QString("Discovered: %1\n").arg(scenarios.size()));
    });
}

Expected<ExitCode> listAsJson(const QString& assembly, const Selection& selection, JsonReporter& reporter,
                              Console& console) {
    return list(assembly, selection, console, [&reporter](const std::vector<Scenario>& scenarios) {
        for (const Scenario& scenario : scenarios)
            reporter.discovered(scenario);
    });
}

Expected<ExitCode> runAsJson(const QString& assembly, const Selection& selection, JsonReporter& reporter,
                             Console& console) {
    RunDriver driver(console);
    reporter.start(assembly, selection.classes);
    const auto target = stagedTarget(assembly, console);
    if (!target)
        return target.error();
    const auto run =
        driver.run({.targets = {*target}, .selection = selection},
                   std::bind_front(&JsonReporter::observe, &reporter), RunDriver::ShowProgress::Never);
    if (!run)
        return run.error();
    return driver.exitCode(verdictOf(**run).isGreen());
}

Expected<ExitCode> runAsText(const QString& assembly, const Selection& selection, const Arguments& arguments,
                             Console& console) {
    RunDriver driver(console);
    auto target = stagedTarget(assembly, console);
    if (!target)
        return target.error();
    const bool parallel = arguments.has("parallel");
    target->isolation = parallel ? Isolation::ProcessPerClass : Isolation::OneAtATime;
    RunPlan plan =
        parallel ? parallelPlan(arguments, selection, defaultWorkerCount()) : RunPlan{.selection = selection};
    plan.targets = {*target};
    TextReporter reporter(console, parallel ? TextReporter::Layout::Parallel : TextReporter::Layout::Plain);
    const auto finished = driver.run(plan, std::bind_front(&TextReporter::observe, &reporter));
    if (!finished)
        return finished.error();
    const RunState& run = **finished;
    reporter.summarise(run);

    ReportWriter files(arguments, console);
    files.write("trx", "TRX report", [&run](const QString& path) { return writeTrx(reportOf(run), path); });
    files.writeWorkerFiles(run);
    return driver.exitCode(verdictOf(run).isGreen() && files.allWritten());
}

Expected<ExitCode> runSelection(const Arguments& arguments, Console& console) {
    const QString assembly = absolutePath(arguments.operands.first());
    const auto selection = selectionFrom(arguments, console);
    if (!selection)
        return selection.error();
    if (!arguments.has("worker"))
        return arguments.has("list") ? listAsText(assembly, *selection, console)
                                     : runAsText(assembly, *selection, arguments, console);
    JsonReporter reporter(console);
    auto outcome = arguments.has("list") ? listAsJson(assembly, *selection, reporter, console)
                                         : runAsJson(assembly, *selection, reporter, console);
    if (!outcome && outcome.error().kind == Error::Kind::Input)
        reporter.error(outcome.error().message);
    reporter.end(outcome ? *outcome : exitCodeOf(outcome.error()));
    return outcome;
}

Expected<ExitCode> runScenarios(const Arguments& arguments, Console& console) {
    return EarlierReports(arguments, {arguments.value("trx")}, selectionInputs(arguments)).replacedBy([&] {
        return runSelection(arguments, console);
    });
}

} // namespace

Command runCommand() {
    using enum Option::Takes;
    std::vector<Option> options = selectionOptions();
    options.insert(
        options.end(),
        {
            {"list", Nothing, "", "Print the selected scenarios without running them."},
            {"worker", Nothing, "", "Print JSON lines instead of text."},
            {.name = "classes",
             .takes = Text,
             .valueName = "A,B",
             .help = "With --worker: only these classes, by full name.",
             .needs = "worker"},
            {.name = "parallel",
             .takes = OptionalCount,
             .valueName = "N",
             .help = "A process per class, N at a time (default: half the cores). Enables the rest:",
             .excludes = {"worker", "list"}},
            {.name = "trx",
             .takes = Text,
             .valueName = "FILE",
             .help = "Write a TRX report.",
             .needs = "parallel"},
        });
    std::ranges::copy(workerOptions("parallel"), std::back_inserter(options));
    return {"run", {"ASSEMBLY"}, "Run the scenarios of a compiled xUnit v2 assembly.", options, runScenarios};
}

} // namespace atlas
