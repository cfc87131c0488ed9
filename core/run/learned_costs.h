#pragma once

#include "core/state/run_state.h"

namespace atlas {

/// Remembers the wall clock and the memory of each class that ran whole, for the next run's queue.
void rememberCostsOf(const RunState& run);

} // namespace atlas
