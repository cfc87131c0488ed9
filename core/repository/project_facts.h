#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace atlas {

/// What MSBuild says of a project, for one of its target frameworks. Paths are absolute.
struct ProjectFacts {
    QString project;
    QString solution; ///< Through which it was reached, if any.
    QString assembly;
    QString framework;
    bool runsHere = false; ///< The framework is .NET, for this system or for any.
    std::optional<bool> isTestProject;
    bool isTestApplication = false; ///< It runs itself, on Microsoft.Testing.Platform.
    QString runSettings;
    QString restoreFolder; ///< Where NuGet writes the files that the project imports.
    QString sdkFolder;
    QStringList uses;       ///< The packages and assemblies that it references itself, in lower case.
    QStringList references; ///< Projects.
};

/// From the lines that core/host/msbuild/Describe.targets writes. Sorted by project, newest framework first.
std::vector<ProjectFacts> parseProjectFacts(const QStringList& descriptions);

} // namespace atlas
