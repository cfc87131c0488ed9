#include "app/commands.h"
#include "app/fetch_install.h"
#include "core/installs/cache.h"

#include <QDir>

namespace atlas {
namespace {

QString folderLine(const QString& folder) {
    return QDir::toNativeSeparators(folder) + '\n';
}

/// Comes first, so that a mistyped version changes nothing.
Status checkGameVersions(const QStringList& versions) {
    for (const QString& version : versions) {
        if (const Status valid = checkGameVersion(version); !valid)
            return valid;
    }
    return {};
}

Expected<ExitCode> runInstalls(const Arguments& arguments, Console& console) {
    if (arguments.has("folder")) {
        console.print(folderLine(installsFolder()));
        return ExitCode::Success;
    }
    const QStringList versions = cachedVersions();
    if (versions.isEmpty())
        console.printError("No game server has been fetched. 'atlas installs add VERSION' fetches one.\n");
    for (const QString& version : versions) {
        if (const auto folder = cachedInstall(version))
            console.print(version + '\t' + folderLine(*folder));
    }
    return ExitCode::Success;
}

Expected<ExitCode> runInstallsAdd(const Arguments& arguments, Console& console) {
    if (const Status valid = checkGameVersions(arguments.operands); !valid)
        return valid.error();
    for (const QString& version : arguments.operands) {
        const auto install = fetchInstall(version, console);
        if (!install)
            return install.error();
        console.print(folderLine(*install));
    }
    return ExitCode::Success;
}

Expected<ExitCode> runInstallsRemove(const Arguments& arguments, Console& console) {
    QStringList versions = arguments.operands;
    if (const Status valid = checkGameVersions(versions); !valid)
        return valid.error();
    versions.removeDuplicates();
    ExitCode code = ExitCode::Success;
    for (const QString& version : versions) {
        if (const Status removed = removeInstall(version)) {
            console.print(QString("Removed %1.\n").arg(version));
        } else {
            console.complain(removed.error().message);
            code = ExitCode::Usage;
        }
    }
    return code;
}

} // namespace

Command installsAddCommand() {
    return {.name = "installs add",
            .operands = {"VERSION..."},
            .summary = "Fetches the game server of each version, unless it is cached, and prints its folder.",
            .run = runInstallsAdd};
}

Command installsRemoveCommand() {
    return {.name = "installs remove",
            .operands = {"VERSION..."},
            .summary = "Removes fetched game servers.",
            .run = runInstallsRemove};
}

Command installsCommand() {
    return {.name = "installs",
            .summary = "Lists the fetched game servers, oldest first: a version, a tab and its folder.",
            .options = {{"folder", Option::Takes::Nothing, "",
                         "Prints the folder that holds them all, for CI to cache."}},
            .run = runInstalls};
}

} // namespace atlas
