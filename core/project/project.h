#pragma once

#include "core/background/settle_watcher.h"
#include "core/base/expected.h"

#include <QStringList>

namespace atlas {

/// By its name alone: a .csproj, .slnx or .sln.
bool isProjectOrSolution(const QString& path);

/// The scenario projects of a solution: those that reference the harness, or failing that xUnit. A
/// project stands for itself. Never empty. Blocks.
Expected<QStringList> findScenarioProjects(const QString& projectOrSolution);

/// The C# and project files of a project and of those that it references. Blocks.
WatchedPaths sourcesOf(const QString& project);

} // namespace atlas
