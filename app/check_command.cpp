#include "app/commands.h"
#include "core/check/setup_formats.h"

namespace atlas {
namespace {

Expected<ExitCode> check(const Arguments& arguments, Console& console) {
    const auto setup = checkSetup(arguments.operands.first(), qEnvironmentVariable("VINTAGE_STORY"));
    if (!setup)
        return setup.error();
    console.printBytes(arguments.has("json") ? setupJson(*setup) : setupText(*setup).toUtf8());
    return setup->problems.empty() ? ExitCode::Success : ExitCode::Failure;
}

} // namespace

Command checkCommand() {
    return {"check",
            {"ASSEMBLY"},
            "Show each class's mods and files, and name what would fail after a boot. Changes nothing.",
            {{.name = "json", .help = "Print JSON instead."}},
            check};
}

} // namespace atlas
