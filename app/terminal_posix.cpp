#include "app/terminal.h"

#include <QByteArray>

#include <csignal>
#include <sys/ioctl.h>
#include <unistd.h>

namespace atlas {

bool prepareTerminal() {
    std::signal(SIGPIPE, SIG_IGN);
    // Likewise a file size limit: the write fails, and the old file stays.
    std::signal(SIGXFSZ, SIG_IGN);
    return isatty(STDOUT_FILENO) == 1 && qgetenv("TERM") != "dumb";
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

int terminalWidth() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace atlas
