#include "app/run_options.h"

#include "core/process/memory.h"
#include "core/trx/trx_reader.h"
#include "core/where/where.h"

#include <QFileInfo>

namespace atlas {

std::vector<Option> selectionOptions() {
    using enum Option::Takes;
    return {
        {"filter", Text, "TEXT", "Only scenarios whose name contains TEXT, in any letter case."},
        {"where", Text, "EXPR", "Only those that match EXPR, written as for `dotnet test --filter`."},
        {"rerun-failed", Texts, "FILE", "Only those that failed in this TRX report."},
        {"shard", Text, "K/N", "Only the classes of part K out of N."},
        {"timings", Texts, "FILE", "Order classes, and balance shards, by this TRX report."},
    };
}

std::vector<Option> workerOptions(const QString& needs) {
    using enum Option::Takes;
    std::vector<Option> options{
        {"worker-timeout", Count, "SECONDS", "Kill and fail a class after this long (default 600)."},
        {"retry-crashed", Count, "N", "Run a class up to N more times when its worker crashes."},
        {"ignore-collections", Nothing, "", "Let the classes of an xUnit collection overlap."},
        {"junit", Text, "FILE", "Write a JUnit report."},
        {"artifacts", Text, "DIR", "Copy the server logs of failed classes here."},
    };
    for (Option& option : options)
        option.needs = needs;
    return options;
}

Expected<Selection> selectionFrom(const Arguments& arguments, Console& console) {
    Selection selection{.filter = arguments.value("filter")};
    if (arguments.has("classes")) {
        selection.classes = splitClassNames(arguments.value("classes"));
        if (selection.classes->isEmpty())
            return Error{"--classes needs at least one class name"};
    }
    if (arguments.has("where")) {
        const auto where = parseWhere(arguments.value("where"));
        if (!where)
            return where.error();
        selection.where = *where;
    }
    if (arguments.has("shard")) {
        selection.shard = parseShard(arguments.value("shard"));
        if (!selection.shard)
            return Error{QString("--shard takes K/N with K from 1 to N, such as 2/4, not '%1'")
                             .arg(arguments.value("shard"))};
    }
    if (arguments.has("rerun-failed")) {
        auto rerun = readRerun(arguments.values("rerun-failed"));
        if (!rerun)
            return rerun.error();
        if (rerun->failures.empty())
            console.complain("nothing failed in that report, so nothing is selected");
        selection.rerun = std::move(*rerun);
    }
    for (const QString& path : arguments.values("timings")) {
        // A first run has no report yet. Shards that disagree on the file are refused by `merge`.
        if (!QFileInfo::exists(path)) {
            console.complain(QString("'%1' does not exist yet, so it gives no class times").arg(path));
            continue;
        }
        const auto report = readTrx(path);
        if (!report)
            return report.error();
        selection.timings.add(*report);
    }
    return selection;
}

QStringList selectionInputs(const Arguments& arguments) {
    return arguments.values("rerun-failed") + arguments.values("timings");
}

RunPlan parallelPlan(const Arguments& arguments, const Selection& selection, int defaultWorkers) {
    constexpr std::chrono::seconds shortestDiscovery(60);
    const std::chrono::seconds timeout(
        arguments.count("worker-timeout").value_or(int(defaultWorkerTimeout.count())));
    return {.selection = selection,
            .workers = arguments.count("parallel").value_or(defaultWorkers),
            .classTimeout = timeout,
            .discoveryTimeout = std::max(timeout, shortestDiscovery),
            .crashRetries = arguments.count("retry-crashed").value_or(0),
            .ignoreCollections = arguments.has("ignore-collections")};
}

RunPlan repositoryPlan(const Arguments& arguments, const Selection& selection, int fewestWorkers) {
    RunPlan plan = parallelPlan(arguments, selection, std::max(defaultWorkerCount(), fewestWorkers));
    if (!arguments.count("parallel"))
        plan.memoryLimit = availableMemory();
    return plan;
}

} // namespace atlas
