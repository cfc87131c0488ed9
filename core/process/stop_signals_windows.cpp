#include "core/process/stop_signals.h"

#include <QObject>

#include <mutex>

#include <qt_windows.h>

namespace atlas {
namespace {

// Windows calls a console handler on a new thread, with no argument to find its owner by.
std::mutex consoleEventMutex;
std::function<void(StopSignal)> postConsoleEvent;

BOOL WINAPI onConsoleEvent(DWORD event) {
    {
        const std::lock_guard lock(consoleEventMutex);
        if (!postConsoleEvent)
            return FALSE;
        postConsoleEvent(event == CTRL_C_EVENT ? StopSignal::Interrupt : StopSignal::Terminate);
    }
    // When the console closes, the process ends as soon as this returns. Waiting buys the reports the few
    // seconds that Windows allows.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

struct StopSignals::Platform {
    QObject receiver;
};

StopSignals::StopSignals(std::function<void(StopSignal)> handler) : platform_(std::make_unique<Platform>()) {
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    const std::lock_guard lock(consoleEventMutex);
    postConsoleEvent = [receiver = &platform_->receiver, handler = std::move(handler)](StopSignal signal) {
        QMetaObject::invokeMethod(
            receiver, [handler, signal] { handler(signal); }, Qt::QueuedConnection);
    };
}

StopSignals::~StopSignals() {
    SetConsoleCtrlHandler(onConsoleEvent, FALSE);
    const std::lock_guard lock(consoleEventMutex);
    postConsoleEvent = nullptr;
}

} // namespace atlas
