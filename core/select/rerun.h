#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"
#include "core/suite/suite.h"

namespace atlas {

/// A run's own errors that a later run has to recognise in its report.
inline constexpr QStringView stoppedRunError = u"The run was stopped.";
inline constexpr QStringView changedBuildOpening = u"The build changed during the run";

/// What some earlier reports leave to be run again.
struct Rerun {
    std::vector<TestResult> failures;
    QStringList runErrors;          ///< The lines of the reports' abortCause.
    std::vector<TestResult> others; ///< What passed or was skipped.
};

/// Reads TRX reports. An aborted report without a failed result is an error. Blocks.
Expected<Rerun> readRerun(const QStringList& paths);

/// By suite and scenario, whether to run it again: it failed, its class had a runner error, or its run was
/// aborted in a way that can lose results and it has none. Fails when a failure matches no scenario.
Expected<std::vector<std::vector<bool>>> scenariosToRerun(const std::vector<const Suite*>& suites,
                                                          const Rerun& rerun);

} // namespace atlas
