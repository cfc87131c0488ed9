#pragma once

#include "core/project/source_link.h"
#include "core/state/run_state.h"

namespace atlas {

/// What a person needs in order to start on one failure.
struct FailureBrief {
    TargetId target;
    QString title; ///< The scenario's name, or the class's with what happened to it.
    int alike = 0; ///< Further scenarios of its class that failed with the same words.
    QString message;
    QStringList frames; ///< The user's own, innermost first.
    /// Where those frames are and, if discovery told, where the scenario is.
    std::vector<SourceLocation> locations;
    QString serverLog;
    QString consoleLog;  ///< Only where there is no server log, or the worker died.
    QString className;   ///< Empty where a process died that the whole suite shares.
    QStringList methods; ///< Those that failed; none where the class did.
};

/// The failures of a run, by suite and class. Scenarios that were not reached are left to what cut them off.
std::vector<FailureBrief> failureBriefs(const RunState& run);

} // namespace atlas
