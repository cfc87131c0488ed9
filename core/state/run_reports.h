#pragma once

#include "core/state/run_state.h"

namespace atlas {

/// The failed result "<Class> (worker crashed)", or one of its kin, that stands for a worker's death.
TestResult resultOfDeath(const WorkerDeath& death, const QString& className, const Target& target);

/// An attempt's results as a report shows them: those of its scenarios, then that of a dead worker.
std::vector<TestResult> resultsOf(const Attempt& attempt, const Target& target);

/// What ran on one install, over all suites, from round `firstRound` on.
Report reportOf(const RunState& run, int install = 0, int firstRound = 1);

/// All installs as one report. With several, each class name is behind its install's.
Report combinedReport(const RunState& run);

/// One sentence on a try that was followed by another.
QString retryNote(const AttemptId& id);

} // namespace atlas
