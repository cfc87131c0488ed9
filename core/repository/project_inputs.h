#pragma once

#include "core/repository/msbuild.h"
#include "core/repository/project_facts.h"

namespace atlas {

/// The files that decide what MSBuild says of these projects, with those that would if they existed.
/// Nothing where a project can depend on more, as through Exists() or an import from a computed path.
/// The SDK and NuGet's packages are left out: a version of them never changes.
std::optional<QStringList> projectInputs(const MsBuildRequest& request,
                                         const std::vector<ProjectFacts>& projects);

/// The files through which a restore adds the packages' own build files to these projects.
QStringList restoredInputs(const std::vector<ProjectFacts>& projects);

} // namespace atlas
