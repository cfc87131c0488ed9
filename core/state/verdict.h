#pragma once

#include "core/state/run_state.h"

#include <set>

namespace atlas {

/// Whether a run is green, and if not, why.
struct Verdict {
    std::set<Cause> causes;
    QStringList runErrors; ///< One for each failure outside the results: a report's Report::runError.

    bool isGreen() const { return causes.empty(); }
    bool has(Cause cause) const { return causes.contains(cause); }
};

/// The verdict on one install, over all suites.
Verdict verdictOf(const RunState& run, int install);

/// The verdict on the whole run, which is green only if each install's is.
Verdict verdictOf(const RunState& run);

} // namespace atlas
