// worker-guard REPORT-SOCKET [--channel] PROGRAM ARGUMENTS...
//
// Runs a program and ends all its descendants when it ends, on SIGUSR1, or when the writer of our stdin
// is gone, as it is after a SIGKILL of the runner. Being a process apart, it works however wedged the
// program is. It then ends the way the program did. Plain POSIX, so that it starts in a millisecond.

#include "core/process/guard.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <initializer_list>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace {

int wakeUp[2];
volatile sig_atomic_t endRequested = 0;

void onSignal(int number) {
    const int savedErrno = errno;
    if (number != SIGCHLD)
        endRequested = 1;
    [[maybe_unused]] const auto written = write(wakeUp[1], "", 1);
    errno = savedErrno;
}

void sendReport(int socket, atlas::GuardReport report) {
    [[maybe_unused]] const auto written = write(socket, &report, sizeof report);
}

/// That of the largest process among those that have ended.
std::int64_t peakMemory() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return std::int64_t(usage.ru_maxrss) * 1024;
#endif
}

[[noreturn]] void becomeProgram(char** command, bool withChannel, int reports) {
    setpgid(0, 0);
    sendReport(reports, {.livingGroup = getpid()});
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    if (withChannel) {
        dup2(STDIN_FILENO, atlas::channelInput);
        dup2(STDOUT_FILENO, atlas::channelOutput);
    }
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    execvp(command[0], command);
    fprintf(stderr, "cannot start '%s': %s\n", command[0], strerror(errno));
    _exit(127);
}

int waitForProgram(pid_t program) {
    pollfd watched[] = {{STDIN_FILENO, POLLHUP, 0}, {wakeUp[0], POLLIN, 0}};
    int status = 0;
    while (!endRequested && watched[0].revents == 0) {
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program)
                return status;
        }
        poll(watched, 2, -1);
        for (char byte = 0; read(wakeUp[0], &byte, 1) > 0;) {
        }
    }
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &status, 0);
    return status;
}

/// Kills the children that Linux gave us when their parents died; false if none could be.
bool killAdopted() {
    bool killed = false;
    DIR* processes = opendir("/proc");
    while (const dirent* entry = processes ? readdir(processes) : nullptr) {
        const pid_t pid = atoi(entry->d_name);
        char text[512] = {};
        snprintf(text, sizeof text, "/proc/%d/stat", pid);
        const int file = open(text, O_RDONLY);
        if (file < 0)
            continue;
        // "pid (name) state parent ...", where the name may hold anything.
        const char* nameEnd = read(file, text, sizeof text - 1) > 0 ? strrchr(text, ')') : nullptr;
        close(file);
        if (nameEnd && atoi(nameEnd + strlen(") S")) == getpid())
            killed |= kill(pid, SIGKILL) == 0;
    }
    if (processes)
        closedir(processes);
    return killed;
}

void endDescendants(pid_t program) {
    kill(-program, SIGKILL);
    for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (ended == 0 && !(killAdopted() && wait(nullptr) > 0))
            return;
    }
}

} // namespace

int main(int argc, char** argv) {
    const bool withChannel = argc > 2 && strcmp(argv[2], "--channel") == 0;
    const int commandAt = withChannel ? 3 : 2;
    if (argc <= commandAt || pipe(wakeUp) != 0)
        return 127;
    const int reports = atoi(argv[1]);
    fcntl(reports, F_SETFD, FD_CLOEXEC);
    for (const int end : wakeUp) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    setsid(); // Ctrl+C is for the runner, which stops its workers in order.
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); // Reaches descendants that left the process group.
#endif
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (const int number : {SIGCHLD, SIGUSR1, SIGTERM, SIGINT, SIGHUP})
        signal(number, onSignal);

    const pid_t program = fork();
    if (program < 0) {
        perror("cannot start a process");
        return 127;
    }
    if (program == 0)
        becomeProgram(argv + commandAt, withChannel, reports);
    setpgid(program, program);
    const int status = waitForProgram(program);
    endDescendants(program);
    sendReport(reports, {.peakMemory = peakMemory()});

    if (WIFSIGNALED(status)) {
        const rlimit noCore{0, 0};
        setrlimit(RLIMIT_CORE, &noCore);
#ifdef __linux__
        prctl(PR_SET_DUMPABLE, 0);
#endif
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 127;
}
