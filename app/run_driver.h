#pragma once

#include "app/command.h"
#include "core/process/stop_signals.h"
#include "core/run/plan.h"
#include "core/state/run_state.h"

namespace atlas {

/// Runs plans for a command: turns signals and a closed stdout into stops, and sends notices and the
/// server's chatter to stderr. Keep it alive until the reports are written, so that a signal can't cut them.
class RunDriver {
public:
    using Listener = std::function<void(const RunEvent&, const RunState&)>;
    enum class ShowProgress { Never, OnTerminal };

    explicit RunDriver(Console& console);

    /// Fails if the run could not start. It is red if the build changes under it.
    Expected<std::shared_ptr<const RunState>> run(RunPlan plan, const Listener& listener,
                                                  ShowProgress progress = ShowProgress::OnTerminal);
    /// Gives each of the plan's targets its suite, and runs nothing.
    Status discover(RunPlan& plan);
    /// The signal's code after a stop; otherwise by `succeeded`.
    ExitCode exitCode(bool succeeded) const;

private:
    Expected<std::shared_ptr<const RunState>> carryOut(RunPlan plan, const Listener& listener,
                                                       ShowProgress progress);

    Console& console_;
    std::function<void()> stop_;
    std::optional<StopSignal> signal_;
    StopSignals signals_;
};

/// The assembly on the VINTAGE_STORY install, staged, with a notice for each file that was replaced.
Expected<Target> stagedTarget(const QString& assembly, Console& console);

} // namespace atlas
