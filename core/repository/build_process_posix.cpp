#include "core/repository/build_process.h"

#include <QProcess>

#include <csignal>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace atlas {

void prepareBuildProcess(QProcess& process) {
    process.setChildProcessModifier([] {
        setsid();
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
}

void killBuildProcess(const QProcess& process) {
    // The id is 0 once it has ended, and a signal to 0 would hit our own group.
    if (const auto id = pid_t(process.processId()); id > 0)
        kill(-id, SIGKILL);
}

} // namespace atlas
