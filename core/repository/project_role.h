#pragma once

#include "core/base/expected.h"
#include "core/repository/project_facts.h"

namespace atlas {

enum class ProjectRole {
    Other, ///< A mod, a tool or a helper library.
    Suite,
    SuiteElsewhere, ///< Tests, for a framework that does not run on this system.
};

/// What a project is among all those of its build. Tests that we cannot run are an error that says why,
/// without the project's name. It blocks, and in a doubtful case starts the host to look for tests.
Expected<ProjectRole> roleOf(const ProjectFacts& facts, const std::vector<ProjectFacts>& all,
                             const QString& install);

bool isReferenced(const QString& project, const std::vector<ProjectFacts>& all);

} // namespace atlas
