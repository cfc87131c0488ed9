#pragma once

#include "core/base/expected.h"
#include "core/state/run_state.h"

namespace atlas {

/// Copies each red class's server logs and console output into <folder>/[<install>/][<suite>/]<class>/.
/// The install and the suite are there when the run has several.
Status collectArtifacts(const RunState& run, const QString& folder);

} // namespace atlas
