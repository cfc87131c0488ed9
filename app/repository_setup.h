#pragma once

#include "app/command.h"
#include "core/repository/built_suite.h"
#include "core/repository/repository.h"

namespace atlas {

/// The operands of the commands that take a repository.
inline const QString repositoryPaths = QStringLiteral("[PATH...]");

/// --configuration and --no-build.
std::vector<Option> buildOptions();
/// --install, for a command that takes one.
Option installOption();

/// The only operand is a file that is no project, solution or atlas.json. `parity` and `check` take such an
/// assembly as it is, without building and without reading atlas.json.
bool namesBareAssembly(const Arguments& arguments);

/// The install with its path, checked, and fetched first if it is a version.
Expected<NamedInstall> readyInstall(NamedInstall install, Console& console);

/// Builds the repository against an install, unless --no-build is given, and finds its suites.
Expected<std::vector<BuiltSuite>> buildSuites(const Repository& repository, const QString& install,
                                              const Arguments& arguments, Console& console);

struct BuiltRepository {
    Repository repository;
    NamedInstall install; ///< Empty if there is none, which only suites without the harness allow.
    std::vector<BuiltSuite> suites;
    std::optional<Error> noInstall; ///< Why a suite on the harness has no install.
};

/// Finds the operands' repository, chooses its one install, and builds.
Expected<BuiltRepository> buildOnOneInstall(const Arguments& arguments, Console& console);

} // namespace atlas
