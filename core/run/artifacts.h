#pragma once

#include "core/run/plan.h"
#include "core/run/run_result.h"

namespace atlas {

/// Copies each red class's server logs and console output into <folder>/[<install>/]<class>/.
Status collectArtifacts(const RunPlan& plan, const RunResult& result, const QString& folder);

/// All installs' results as one report, each class name behind its install's.
Report combinedReport(const RunPlan& plan, const RunResult& result);

} // namespace atlas
