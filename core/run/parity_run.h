#pragma once

#include "core/parity/parity.h"
#include "core/state/run_state.h"

namespace atlas {

/// Compares a run's installs. An expectation for a scenario that the run did not select is not stale.
Parity compareRun(const RunState& run, const std::vector<Expectation>& expectations = {});

} // namespace atlas
