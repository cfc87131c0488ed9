#pragma once

#include "core/base/expected.h"

namespace atlas {

constexpr int hostRuntimeMajor = 10;

/// The first `dotnet` with a recent enough runtime: in DOTNET_ROOT, on PATH, or where an installer or our
/// set-up script puts it.
Expected<QString> findDotnet();

} // namespace atlas
