#pragma once

#include "core/base/expected.h"
#include "core/process/process_tree.h"
#include "core/suite/target.h"

namespace atlas {

enum class HostPurpose {
    Inspect,  ///< Read metadata, out of the harness's sight of the install.
    Discover, ///< List scenarios.
    Run,
};

/// The command that runs the host on the assembly's own runtime settings and dependencies.
Expected<Launch> hostLaunch(const Target& target, HostPurpose purpose);

} // namespace atlas
