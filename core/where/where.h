#pragma once

#include "core/base/expected.h"
#include "core/suite/suite.h"

#include <functional>

namespace atlas {

/// Compiles an expression of `dotnet test --filter`. The error gives the position, counted from 1.
Expected<std::function<bool(const Scenario&)>> parseWhere(const QString& expression);

} // namespace atlas
