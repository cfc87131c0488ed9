#include "app/terminal.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>

#include <windows.h>

namespace atlas {
namespace {

HANDLE handleOf(FILE* stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE
                               : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// The windowed program starts without a console, and without the streams that were not redirected.
void borrowParentConsole() {
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    for (FILE* stream : {stdout, stderr}) {
        // Reading is needed to ask a console for its mode and size.
        if (FILE* reopened = nullptr; GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN)
            freopen_s(&reopened, "CONOUT$", "w+", stream);
    }
}

} // namespace

bool prepareTerminal() {
    borrowParentConsole();
    // The same bytes as on other systems: no carriage returns are added.
    for (FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives us, and its other programs expect the code page that it had.
    static const UINT codePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(codePage); });

    DWORD mode = 0;
    return GetConsoleMode(handleOf(stdout), &mode) &&
           SetConsoleMode(handleOf(stdout), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool stderrIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stderr), &mode) != 0;
}

int terminalWidth() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(handleOf(stdout), &screen))
        return 80;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

} // namespace atlas
