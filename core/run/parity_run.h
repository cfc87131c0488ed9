#pragma once

#include "core/parity/parity.h"
#include "core/run/run_result.h"
#include "core/staging/private_copy.h"

namespace atlas {

/// Points each target at a staged copy of its own, which lasts as long as what this returns. Blocks.
Expected<std::vector<std::shared_ptr<PrivateCopy>>> moveToPrivateCopies(std::vector<Target>& targets);

/// Compares a run's targets. An expectation for a scenario that the run did not select is not stale.
Parity compareRun(const RunResult& result, const std::vector<Expectation>& expectations = {});

} // namespace atlas
