#include "tests/support/program.h"

#include <qt_windows.h>

namespace atlas::test {

// Ctrl+C goes to a whole console, so startProgram gives each program its own, which we join for this.
void interrupt(const QProcess& process) {
    FreeConsole();
    if (!AttachConsole(DWORD(process.processId())))
        qFatal("The program has no console.");
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

} // namespace atlas::test
