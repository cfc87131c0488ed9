#include "app/commands.h"
#include "app/earlier_reports.h"
#include "app/report_writer.h"
#include "app/repository_setup.h"
#include "app/run_driver.h"
#include "app/run_options.h"
#include "app/test_reporter.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/run_command.h"
#include "core/report/run_markdown.h"
#include "core/repository/repository_targets.h"
#include "core/run/planning.h"
#include "core/run/private_copies.h"
#include "core/run/shard_plan.h"
#include "core/state/run_reports.h"
#include "core/state/verdict.h"
#include "core/trx/trx_writer.h"

#include <QDir>

namespace atlas {
namespace {

/// Names the suite's own project, which builds sooner than the whole repository, if that finds the same
/// atlas.json.
QString rerunCommandOf(const BuiltRepository& built, const Arguments& arguments,
                       const FailureBrief& failure) {
    const BuiltSuite& suite = built.suites[size_t(failure.target.suite)];
    const QString own = suite.project.isEmpty() ? suite.assembly : suite.project;
    const auto alone = findRepository({own});
    QStringList words{"atlas", "test"};
    if (built.suites.size() > 1 && alone && alone->settingsFile == built.repository.settingsFile)
        words += QDir::toNativeSeparators(QDir::current().relativeFilePath(own));
    else
        words += arguments.operands;
    for (const QString& option : QStringList{"install", "configuration"}) {
        if (arguments.has(option))
            words << "--" + option << arguments.value(option);
    }
    // The variable may have been set for this one command.
    if (!arguments.has("install") && suite.hasHarness && !qEnvironmentVariableIsEmpty("VINTAGE_STORY"))
        words << "--install" << QDir::toNativeSeparators(built.install.path);
    if (!failure.className.isEmpty())
        words << "--where" << whereMethods(failure.className, failure.methods);
    return commandLine(words, nativeShell());
}

Expected<ExitCode> listTests(const RunPlan& plan, const QStringList& suiteLabels, Console& console) {
    const auto selected = selectAcross(suitesOf(plan), plan.selection);
    if (!selected)
        return selected.error();
    if (!selected->whyEmpty.isEmpty())
        console.complain(selected->whyEmpty);
    QString text;
    size_t total = 0;
    for (size_t suite = 0; suite < plan.targets.size(); ++suite) {
        const std::vector<int>& scenarios = selected->scenarios[suite];
        if (!scenarios.empty())
            text += visibleLine(suiteLabels[qsizetype(suite)]) + '\n';
        for (const int index : scenarios)
            text += "  " + visibleLine(plan.targets[suite].suite->scenarios[size_t(index)].name) + '\n';
        total += scenarios.size();
    }
    console.print(text + QString("Discovered: %1\n").arg(total));
    return ExitCode::Success;
}

Expected<ExitCode> printShardPlan(const RunPlan& plan, int seconds, Console& console) {
    const auto planned = planShards(plan, std::chrono::seconds(seconds));
    if (!planned)
        return planned.error();
    QStringList shards;
    for (int index = 1; index <= planned->shards; ++index)
        shards += QString("%1/%2").arg(index).arg(planned->shards);
    console.printBytes(jsonText({{"v", 1}, {"shards", shards}, {"overBudget", planned->overBudget}}));
    return ExitCode::Success;
}

Expected<ExitCode> buildAndTest(const Arguments& arguments, Console& console) {
    const auto selection = selectionFrom(arguments, console);
    if (!selection)
        return selection.error();
    const auto built = buildOnOneInstall(arguments, console);
    if (!built || built->noInstall)
        return built ? *built->noInstall : built.error();
    QStringList labels;
    std::ranges::transform(built->suites, std::back_inserter(labels), labelOf);

    RunDriver driver(console);
    RunPlan plan = repositoryPlan(arguments, *selection, 2);
    plan.targets = targetsOf(built->suites, {built->install});
    const auto copies = moveToPrivateCopies(plan.targets);
    if (!copies)
        return copies.error();
    if (arguments.has("list") || arguments.has("plan-shards")) {
        if (const Status discovered = driver.discover(plan); !discovered)
            return discovered.error();
        return arguments.has("list") ? listTests(plan, labels, console)
                                     : printShardPlan(plan, *arguments.count("plan-shards"), console);
    }

    plan.findsSources = githubWorkspace().has_value();
    TestReporter reporter(console, labels,
                          std::bind_front(rerunCommandOf, std::cref(*built), std::cref(arguments)));
    const auto finished = driver.run(plan, std::bind_front(&TestReporter::observe, &reporter));
    if (!finished)
        return finished.error();
    const RunState& run = **finished;
    reporter.summarise(run);

    ReportWriter files(arguments, console);
    files.write("trx", "TRX report", [&run](const QString& path) { return writeTrx(reportOf(run), path); });
    files.write("markdown", "Markdown summary",
                [&run](const QString& path) { return writeFile(path, runMarkdown(reportOf(run)).toUtf8()); });
    files.writeWorkerFiles(run);
    return driver.exitCode(verdictOf(run).isGreen() && files.allWritten());
}

Expected<ExitCode> testRepository(const Arguments& arguments, Console& console) {
    return EarlierReports(arguments, {arguments.value("trx")}, selectionInputs(arguments)).replacedBy([&] {
        return buildAndTest(arguments, console);
    });
}

} // namespace

Command testCommand() {
    using enum Option::Takes;
    const QStringList reports{"trx", "junit", "markdown", "artifacts"};
    std::vector<Option> options{installOption()};
    for (const std::vector<Option>& group : {
             buildOptions(),
             selectionOptions(),
             {{"parallel", OptionalCount, "N",
               "N workers (default: half the cores, at least 2, as memory allows)."},
              {"trx", Text, "FILE", "Write a TRX report."},
              {"markdown", Text, "FILE", "Write a CI job summary."}},
             workerOptions({}),
             {{.name = "list", .help = "Print the selected tests without running them.", .excludes = reports},
              {.name = "plan-shards",
              .takes = Count,
              .valueName = "SECONDS",
              .help = "Print the fewest shards that each end in this time, as JSON. Runs nothing.",
              .needs = "timings",
              .excludes = reports + QStringList{"list", "shard"}}},
         })
        options.insert(options.end(), group.begin(), group.end());
    return {"test",
            {repositoryPaths},
            "Build a solution, project or folder (default: this one), and run all its xUnit v2 tests.",
            options,
            testRepository};
}

} // namespace atlas
