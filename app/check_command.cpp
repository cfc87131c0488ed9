#include "app/commands.h"
#include "app/repository_setup.h"
#include "core/check/setup_formats.h"
#include "core/repository/install_choice.h"

namespace atlas {
namespace {

Expected<ExitCode> checkAssembly(const Arguments& arguments, Console& console) {
    Expected<NamedInstall> install = NamedInstall{.path = qEnvironmentVariable("VINTAGE_STORY")};
    if (arguments.has("install")) {
        install = installNamedBy(arguments.value("install"), {});
        install = install ? readyInstall(*install, console) : install;
    }
    const auto setup = install ? checkSetup(arguments.operands.first(), install->path) : install.error();
    if (!setup)
        return setup.error();
    console.printBytes(arguments.has("json") ? setupJson(*setup) : setupText(*setup).toUtf8());
    return setup->problems.empty() ? ExitCode::Success : ExitCode::Failure;
}

Expected<ExitCode> checkRepository(const Arguments& arguments, Console& console) {
    const auto built = buildOnOneInstall(arguments, console);
    if (!built)
        return built.error();
    if (built->noInstall)
        console.complain(built->noInstall->message);
    std::vector<Setup> setups;
    for (const BuiltSuite& suite : built->suites) {
        auto setup = checkSetup(suite.assembly, built->install.path);
        if (!setup)
            return setup.error();
        setups.push_back(std::move(*setup));
    }
    console.printBytes(arguments.has("json") ? setupJson(setups) : setupText(setups).toUtf8());
    return hasProblems(setups) ? ExitCode::Failure : ExitCode::Success;
}

Expected<ExitCode> check(const Arguments& arguments, Console& console) {
    return namesBareAssembly(arguments) ? checkAssembly(arguments, console)
                                        : checkRepository(arguments, console);
}

} // namespace

Command checkCommand() {
    std::vector<Option> options = buildOptions();
    options.insert(options.begin(), installOption());
    options.push_back({.name = "json", .help = "Print JSON instead."});
    return {"check",
            {repositoryPaths},
            "Show each class's mods and files, and name what would fail after a boot. Boots nothing.",
            options,
            check};
}

} // namespace atlas
