#include "app/commands.h"
#include "app/run_driver.h"
#include "app/text_reporter.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/fixture/fixture.h"

#include <QDir>

namespace atlas {
namespace {

Expected<ExitCode> buildFixture(const Arguments& arguments, Console& console) {
    const QString file = absolutePath(arguments.value("out"));
    if (QFileInfo(file).isDir())
        return Error{QString("'%1' is a folder. Name the .vcdbs file to write in --out.").arg(file)};
    if (QFileInfo::exists(file) && !arguments.has("force"))
        return Error{QString("'%1' exists. Add --force to replace it.").arg(file)};
    RunDriver driver(console);
    const auto target = stagedTarget(arguments.operands.first(), console);
    if (!target)
        return target.error();

    const Fixture fixture;
    const RunPlan plan =
        fixture.plan({.targets = {*target}, .selection = {.filter = arguments.value("scenario")}});
    TextReporter reporter(console, TextReporter::Layout::Plain);
    const auto run = driver.run(plan, [&](const RunEvent& event, const RunState& state) {
        if (const auto* started = std::get_if<RunStarted>(&event)) {
            const Scenario& builder =
                started->targets.front().suite->scenarios[size_t(started->classes.front().scenarios.front())];
            console.print("Building world fixture from scenario: " + visibleLine(builder.name) + '\n');
        }
        reporter.observe(event, state);
    });
    if (!run)
        return run.error();
    reporter.summarise(**run);

    if (const Status written = fixture.write(**run, file); !written) {
        console.complain(written.error().message);
        return driver.exitCode(false);
    }
    console.print("Fixture written: " + QDir::toNativeSeparators(file) + '\n');
    console.print("Boot it with " + bootAttribute(target->assembly, file) + " on a scenario class.\n");
    return driver.exitCode(true);
}

} // namespace

Command fixtureCommand() {
    using enum Option::Takes;
    return {"fixture",
            {"ASSEMBLY"},
            "Run one builder scenario, and keep the world it leaves as a save file.",
            {{"scenario", Text, "TEXT", "Part of the builder's name; exactly one scenario must match.", true},
             {"out", Text, "FILE", "The .vcdbs file to write.", true},
             {"force", Nothing, "", "Replace FILE if it exists."}},
            buildFixture};
}

} // namespace atlas
