#pragma once

#include "core/run/run_result.h"

namespace atlas {

/// Copies each red class's server logs and console output into <folder>/[<install>/]<class>/.
Status collectArtifacts(const RunResult& result, const QString& folder);

} // namespace atlas
