#pragma once

#include "core/run/plan.h"
#include "core/run/text_budget.h"
#include "core/scratch/scratch.h"
#include "core/state/run_state.h"

#include <QElapsedTimer>

namespace atlas {

/// What a run shares with its workers and their ledgers.
struct RunContext {
    const RunPlan& plan;
    const RunState& state;
    EventSink report; ///< The state has the event by the time this returns.
    ScratchArea scratch;
    TextBudget textBudget;
    QElapsedTimer clock;

    Duration elapsed() const {
        return std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(clock.nsecsElapsed()));
    }
};

} // namespace atlas
