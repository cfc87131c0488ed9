#include "core/repository/build_process.h"

#include <QProcess>

#include <windows.h>

namespace atlas {

void prepareBuildProcess(QProcess& process) {
    // Ctrl+C is for atlas, which then ends the build.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NEW_PROCESS_GROUP; });
}

void killBuildProcess(const QProcess& process) {
    if (process.processId() == 0)
        return;
    QProcess taskkill;
    taskkill.start(qEnvironmentVariable("SystemRoot") + "/System32/taskkill.exe",
                   {"/F", "/T", "/PID", QString::number(process.processId())});
    taskkill.waitForFinished();
}

} // namespace atlas
