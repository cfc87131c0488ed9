#pragma once

#include "core/base/expected.h"
#include "core/process/stop_signals.h"

#include <QEventLoop>

namespace atlas {

inline Error stoppedBy(StopSignal signal) {
    return {"stopped", signal == StopSignal::Interrupt ? Error::Kind::Interrupted : Error::Kind::Terminated};
}

/// Runs the event loop until `work` emits its outcome. SIGINT or SIGTERM ends the wait with an error of that
/// kind. No other StopSignals may be alive meanwhile.
template <typename Work, typename T>
Expected<T> untilFinishedOrStopped(const Work& work, void (Work::*finished)(const Expected<T>&)) {
    QEventLoop loop;
    Expected<T> outcome;
    std::optional<Error> stopped;
    const StopSignals stopSignals([&](StopSignal signal) {
        stopped = stoppedBy(signal);
        loop.quit();
    });
    QObject::connect(&work, finished, &loop, [&](const Expected<T>& given) {
        outcome = given;
        loop.quit();
    });
    loop.exec();
    loop.processEvents(); // A signal that came together with the outcome still counts.
    return stopped ? *stopped : outcome;
}

} // namespace atlas
