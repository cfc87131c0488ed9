#pragma once

#include <functional>
#include <memory>

namespace atlas {

enum class StopSignal { Interrupt, Terminate };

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
