#pragma once

#include "core/parity/parity.h"
#include "core/staging/private_copy.h"
#include "core/state/run_state.h"

namespace atlas {

/// Points each target at a staged copy of its own, which lasts as long as what this returns. Blocks.
Expected<std::vector<std::shared_ptr<PrivateCopy>>> moveToPrivateCopies(std::vector<Target>& targets);

/// Compares a run's installs. An expectation for a scenario that the run did not select is not stale.
Parity compareRun(const RunState& run, const std::vector<Expectation>& expectations = {});

} // namespace atlas
