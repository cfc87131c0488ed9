#include "app/commands.h"
#include "app/json_reporter.h"
#include "app/report_writer.h"
#include "app/run_driver.h"
#include "app/run_options.h"
#include "app/text_reporter.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/run/discovery.h"
#include "core/staging/install.h"
#include "core/trx/trx_writer.h"

#include <QEventLoop>

namespace atlas {
namespace {

/// Hands the selected scenarios to `print`, unless a signal comes first.
Expected<ExitCode> list(const QString& assembly, const Selection& selection,
                        const std::function<void(std::vector<Scenario>)>& print) {
    const auto install = installFromEnvironment();
    Expected<std::shared_ptr<const Suite>> suite;
    QEventLoop loop;
    const StopSignals stopSignals([&loop](StopSignal signal) { loop.exit(int(signal)); });
    const Discovery discovery({.assembly = assembly, .install = install ? *install : QString()},
                              Discovery::Detail::Names);
    QObject::connect(&discovery, &Discovery::finished, [&](const auto& found) {
        suite = found;
        loop.quit();
    });
    if (const int stopped = loop.exec())
        return ExitCode(stopped);
    if (!suite)
        return suite.error();
    const auto selected = selectScenarios(**suite, selection);
    if (!selected)
        return selected.error();
    std::vector<Scenario> scenarios;
    for (const int index : *selected)
        scenarios.push_back((*suite)->scenarios[size_t(index)]);
    print(std::move(scenarios));
    return ExitCode::Success;
}

Expected<ExitCode> listAsText(const QString& assembly, const Selection& selection, Console& console) {
    return list(assembly, selection, [&console](std::vector<Scenario> scenarios) {
        std::ranges::sort(scenarios, {}, &Scenario::name);
        QString text;
        for (const Scenario& scenario : scenarios)
            text += visibleLine(scenario.name) + '\n';
        console.print(text + QString("Discovered: %1\n").arg(scenarios.size()));
    });
}

Expected<ExitCode> listAsJson(const QString& assembly, const Selection& selection, JsonReporter& reporter) {
    return list(assembly, selection, [&reporter](const std::vector<Scenario>& scenarios) {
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
    const RunResult result = driver.run(
        {.targets = {*target}, .selection = selection},
        [&reporter](const RunEvent& event) { reporter.observe(event); }, RunDriver::ShowProgress::Never);
    if (result.startError)
        return *result.startError;
    return driver.exitCode(result.succeeded());
}

Expected<ExitCode> runAsText(const QString& assembly, const Selection& selection, const Arguments& arguments,
                             Console& console) {
    RunDriver driver(console);
    const auto target = stagedTarget(assembly, console);
    if (!target)
        return target.error();
    RunPlan plan = arguments.has("parallel") ? parallelPlan(arguments, selection, defaultWorkerCount())
                                             : RunPlan{.selection = selection};
    plan.targets = {*target};
    TextReporter reporter(console, plan);
    const RunResult result =
        driver.run(plan, [&reporter](const RunEvent& event) { reporter.observe(event); });
    if (result.startError)
        return *result.startError;
    reporter.summarise(result);

    ReportWriter files(arguments, console);
    files.write("trx", "TRX report", std::bind_front(writeTrx, std::cref(result.reports.front())));
    files.writeWorkerFiles(result);
    return driver.exitCode(result.succeeded() && files.allWritten());
}

Expected<ExitCode> runScenarios(const Arguments& arguments, Console& console) {
    const QString assembly = absolutePath(arguments.operands.first());
    const auto selection = selectionFrom(arguments);
    if (!selection)
        return selection.error();
    if (selection->rerun && selection->rerun->empty())
        console.complain("nothing failed in that report, so nothing is selected");
    if (!arguments.has("worker"))
        return arguments.has("list") ? listAsText(assembly, *selection, console)
                                     : runAsText(assembly, *selection, arguments, console);

    JsonReporter reporter(console);
    auto outcome = arguments.has("list") ? listAsJson(assembly, *selection, reporter)
                                         : runAsJson(assembly, *selection, reporter, console);
    if (!outcome)
        reporter.error(outcome.error().message);
    reporter.end(outcome ? *outcome : ExitCode::Usage);
    return outcome;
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
