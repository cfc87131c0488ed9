#include "app/repository_setup.h"

#include "app/fetch_install.h"
#include "app/until_stopped.h"
#include "core/base/text.h"
#include "core/repository/install_choice.h"
#include "core/repository/repository_targets.h"
#include "core/repository/suite_build.h"
#include "core/staging/install.h"

#include <QFileInfo>

namespace atlas {

std::vector<Option> buildOptions() {
    return {{"configuration", Option::Takes::Text, "NAME", "The build configuration, such as Release."},
            {"no-build", Option::Takes::Nothing, "", "Use what an earlier build made."}};
}

Option installOption() {
    return {"install", Option::Takes::Text, "INSTALL",
            "A name of atlas.json, a folder or a game version (default: VINTAGE_STORY, else the first)."};
}

bool namesBareAssembly(const Arguments& arguments) {
    if (arguments.operands.size() != 1)
        return false;
    const QFileInfo file(arguments.operands.first());
    const QString suffix = file.suffix().toLower();
    if (!file.exists())
        return suffix == "dll";
    return !file.isDir() && !suffix.startsWith("sln") && !suffix.endsWith("proj") && suffix != "json";
}

Expected<NamedInstall> readyInstall(NamedInstall install, Console& console) {
    const auto folder =
        install.version.isEmpty() ? checkInstall(install.path) : fetchInstall(install.version, console);
    if (!folder && folder.error().kind == Error::Kind::Input)
        return Error{QString("install '%1': %2").arg(install.name, folder.error().message)};
    if (!folder)
        return folder.error();
    install.path = *folder;
    return install;
}

Expected<std::vector<BuiltSuite>> buildSuites(const Repository& repository, const QString& install,
                                              const Arguments& arguments, Console& console) {
    QStringList sources = repository.solutions + repository.projects;
    for (QString& path : sources)
        path = QFileInfo(path).fileName();
    if (!arguments.has("no-build") && !sources.isEmpty())
        console.printError("Building " + visibleLine(sources.join(", ")) + '\n');
    const SuiteBuild build(repository,
                           {arguments.value("configuration"), install, arguments.has("no-build")});
    return untilFinishedOrStopped(build, &SuiteBuild::finished);
}

Expected<BuiltRepository> buildOnOneInstall(const Arguments& arguments, Console& console) {
    const auto repository = findRepository(arguments.operands);
    if (!repository)
        return repository.error();
    Expected<NamedInstall> install =
        Error{"no game install is named. Give --install a folder or a version such as 1.22.3, set "
              "VINTAGE_STORY, or list \"installs\" in atlas.json"};
    if (arguments.has("install"))
        install = installNamedBy(arguments.value("install"), repository->installs);
    else if (const auto usual = defaultInstall(repository->installs))
        install = *usual;
    const bool named = bool(install);
    if (named)
        install = readyInstall(*install, console);
    // An install that nobody asked for may be unusable without harm, as long as nothing needs it.
    if (!install && (arguments.has("install") || install.error().kind != Error::Kind::Input))
        return install.error();

    BuiltRepository built{*repository, install ? *install : NamedInstall()};
    const auto suites = buildSuites(*repository, built.install.path, arguments, console);
    if (!suites && named && !install && suites.error().kind == Error::Kind::Input)
        return Error{install.error().message + "\nWithout it, " + suites.error().message};
    if (!suites)
        return suites.error();
    built.suites = *suites;
    if (const auto needy = std::ranges::find(built.suites, true, &BuiltSuite::hasHarness);
        needy != built.suites.end() && !install)
        built.noInstall =
            Error{QString("%1 needs the game, but %2").arg(labelOf(*needy), install.error().message)};
    else if (named && !install)
        console.complain("running without a game, since " + install.error().message);
    return built;
}

} // namespace atlas
