#include "core/process/stop_signals.h"

#include <QSocketNotifier>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <map>
#include <unistd.h>

namespace atlas {
namespace {

// A signal handler may do little more than write to a pipe, and has no argument to find one by.
int signalPipe[2] = {-1, -1};

void forwardSignal(int number) {
    const int savedErrno = errno;
    const auto byte = char(number);
    [[maybe_unused]] const auto written = write(signalPipe[1], &byte, 1);
    errno = savedErrno;
}

} // namespace

struct StopSignals::Platform {
    QSocketNotifier notifier{QSocketNotifier::Read};
    std::map<int, struct sigaction> previous;
};

StopSignals::StopSignals(std::function<void(StopSignal)> handler) : platform_(std::make_unique<Platform>()) {
    if (pipe(signalPipe) != 0)
        return;
    for (const int end : signalPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    platform_->notifier.setSocket(signalPipe[0]);
    platform_->notifier.setEnabled(true);
    QObject::connect(&platform_->notifier, &QSocketNotifier::activated, [handler = std::move(handler)] {
        if (char number = 0; read(signalPipe[0], &number, 1) == 1)
            handler(number == SIGINT ? StopSignal::Interrupt : StopSignal::Terminate);
    });
    struct sigaction action {};
    action.sa_handler = forwardSignal;
    action.sa_flags = SA_RESTART;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction& previous = platform_->previous[number];
        sigaction(number, nullptr, &previous);
        if (number != SIGHUP || previous.sa_handler != SIG_IGN) // Respects nohup.
            sigaction(number, &action, nullptr);
    }
}

StopSignals::~StopSignals() {
    for (const auto& [number, action] : platform_->previous)
        sigaction(number, &action, nullptr);
    platform_->notifier.setEnabled(false);
    for (int& end : signalPipe)
        close(std::exchange(end, -1));
}

} // namespace atlas
