#include "app/commands.h"
#include "core/base/files.h"
#include "core/staging/install.h"
#include "core/staging/staging.h"

#include <QFileInfo>

namespace atlas {
namespace {

Expected<ExitCode> runStage(const Arguments& arguments, Console& console) {
    const auto install = installFromEnvironment();
    if (!install)
        return install.error();
    const QString path = arguments.operands.first();
    const QFileInfo target(absolutePath(path));
    if (path.isEmpty() || !target.exists())
        return Error{QString("'%1' does not exist. Name the tests' .dll or its folder.").arg(path)};
    const auto steps = stage(target.isDir() ? target.filePath() : target.path(), *install);
    if (!steps)
        return steps.error();
    for (const StagingStep& step : *steps)
        console.print(stagingLine(step) + '\n');
    return ExitCode::Success;
}

} // namespace

Command stageCommand() {
    return {.name = "stage",
            .operands = {"FOLDER-OR-DLL"},
            .summary = "Make the engine files in a test output match the VINTAGE_STORY install.",
            .run = runStage};
}

} // namespace atlas
