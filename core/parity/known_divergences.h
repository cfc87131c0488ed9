#pragma once

#include "core/parity/parity.h"

namespace atlas {

/// Marks the cells that the entries account for, and lists the other entries as stale.
void applyExpectations(Parity& parity, const ParityRules& rules);

/// Whether entries account for all of a divergence: the results without an entry agree, and none fails.
bool isKnownDivergence(const ParityRow& row);

/// The entries, as yet without a reason, that would make a divergence a known one. There are none for any
/// other row, or where the scenario has a failure on every install.
std::vector<Expectation> entriesAccepting(ParityRow row, const Parity& parity);

} // namespace atlas
