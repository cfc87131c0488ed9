#pragma once

#include "core/repository/built_suite.h"
#include "core/repository/repository.h"
#include "core/suite/target.h"

namespace atlas {

/// Each suite on each install, still in its own output folder. A class on the harness gets a fresh process,
/// and any other suite runs as under xUnit. An install's variables override those of a .runsettings.
std::vector<Target> targetsOf(const std::vector<BuiltSuite>& suites,
                              const std::vector<NamedInstall>& installs);

/// The suite's name, with its variant if it has one.
QString labelOf(const BuiltSuite& suite);

} // namespace atlas
