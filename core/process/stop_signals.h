#pragma once

#include <functional>
#include <memory>

namespace atlas {

/// Each is the exit code of a program that it stopped.
enum class StopSignal { Interrupt = 130, Terminate = 143 };

/// While it lives, Ctrl+C and requests to terminate reach `handler` from the event loop instead of ending
/// the program. One at a time.
class StopSignals {
public:
    explicit StopSignals(std::function<void(StopSignal)> handler);
    ~StopSignals();

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

} // namespace atlas
