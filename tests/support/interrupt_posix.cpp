#include "tests/support/program.h"

#include <csignal>

namespace atlas::test {

void interrupt(const QProcess& process) {
    if (process.processId() > 0)
        kill(pid_t(process.processId()), SIGINT);
}

} // namespace atlas::test
