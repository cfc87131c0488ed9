#pragma once

#include "core/base/expected.h"

namespace atlas {

/// The `dotnet` program: in DOTNET_ROOT, on PATH, or where an installer or our set-up script puts it.
Expected<QString> findDotnet();

} // namespace atlas
