#include "app/run_options.h"

#include "core/schedule/class_times.h"
#include "core/suite/rerun.h"
#include "core/trx/trx_reader.h"
#include "core/where/where.h"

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

Expected<Selection> selectionFrom(const Arguments& arguments) {
    Selection selection{.filter = arguments.value("filter")};
    if (arguments.has("classes")) {
        selection.classes.emplace();
        for (const QString& name : arguments.value("classes").split(',')) {
            if (!name.trimmed().isEmpty())
                selection.classes->append(name.trimmed());
        }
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
        auto failures = readFailures(arguments.values("rerun-failed"));
        if (!failures)
            return failures.error();
        selection.rerun = std::move(*failures);
    }
    for (const QString& path : arguments.values("timings")) {
        const auto report = readTrx(path);
        if (!report)
            return report.error();
        const ClassTimes times = classTimesOf(*report);
        for (const auto& [name, time] : times.asKeyValueRange())
            selection.timings[name] = std::max(selection.timings.value(name), time);
    }
    return selection;
}

RunPlan parallelPlan(const Arguments& arguments, const Selection& selection, int defaultWorkers) {
    return {.selection = selection,
            .isolation = RunPlan::Isolation::ProcessPerClass,
            .workers = arguments.count("parallel").value_or(defaultWorkers),
            .classTimeout = std::chrono::seconds(
                arguments.count("worker-timeout").value_or(int(defaultWorkerTimeout.count()))),
            .crashRetries = arguments.count("retry-crashed").value_or(0),
            .ignoreCollections = arguments.has("ignore-collections")};
}

} // namespace atlas
