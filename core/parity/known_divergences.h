#pragma once

#include "core/parity/parity.h"

namespace atlas {

/// Marks the cells that the entries account for, and lists the other entries as stale.
void applyExpectations(Parity& parity, const ParityRules& rules);

/// Whether entries account for all of a divergence: the results without an entry agree, and none fails.
bool isKnownDivergence(const ParityRow& row);

} // namespace atlas
