#pragma once

#include "core/repository/built_suite.h"
#include "core/repository/project_facts.h"
#include "core/repository/repository.h"

namespace atlas {

/// The suites among a repository's projects, and then its assemblies. Never empty. A test project that gives
/// no suite is an error. Blocks.
Expected<std::vector<BuiltSuite>>
findSuites(const Repository& repository, const std::vector<ProjectFacts>& projects, const QString& install);

} // namespace atlas
