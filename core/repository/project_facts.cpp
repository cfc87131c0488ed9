#include "core/repository/project_facts.h"

#include <QDir>
#include <QMultiHash>
#include <QSysInfo>
#include <QVersionNumber>

#include <algorithm>

namespace atlas {
namespace {

/// A reference is a package's name, an assembly's name with its version after a comma, or a path.
QString nameOfReference(QString reference) {
    const QString name = reference.replace('\\', '/').section('/', -1).section(',', 0, 0).toLower();
    return name.endsWith(".dll") ? name.chopped(4) : name;
}

ProjectFacts factsFrom(const QString& description) {
    QMultiHash<QString, QString> values;
    for (const QString& line : description.split('\n'))
        values.insert(line.section('=', 0, 0), line.section('=', 1).trimmed());
    const QDir folder = QFileInfo(values.value("project")).dir();
    const auto pathOf = [&folder](QString path) {
        return path.isEmpty() ? path : QDir::cleanPath(folder.absoluteFilePath(path.replace('\\', '/')));
    };
    const auto equals = [&values](const char* name, const QString& value) {
        return values.value(name).compare(value, Qt::CaseInsensitive) == 0;
    };
    ProjectFacts facts{
        .project = pathOf(values.value("project")),
        .solution = equals("solution", "*Undefined*") ? QString() : pathOf(values.value("solution")),
        .assembly = pathOf(values.value("assembly")),
        .framework = values.value("framework"),
        .runsHere = equals("runtime", ".NETCoreApp") &&
                    (equals("platform", "") || equals("platform", QSysInfo::productType())),
        .isTestApplication = equals("isTestApplication", "true"),
        .runSettings = pathOf(values.value("runSettings")),
        .restoreFolder = pathOf(values.value("restoreFolder")),
        .sdkFolder = pathOf(values.value("sdkFolder")),
    };
    if (!equals("isTestProject", ""))
        facts.isTestProject = equals("isTestProject", "true");
    for (const QString& reference : values.values("uses"))
        facts.uses += nameOfReference(reference);
    for (const QString& project : values.values("references"))
        facts.references += pathOf(project);
    return facts;
}

} // namespace

std::vector<ProjectFacts> parseProjectFacts(const QStringList& descriptions) {
    std::vector<ProjectFacts> projects;
    for (const QString& description : descriptions)
        projects.push_back(factsFrom(description));
    std::ranges::sort(projects, [](const ProjectFacts& a, const ProjectFacts& b) {
        const QVersionNumber versionOfA = QVersionNumber::fromString(a.framework.mid(3));
        const QVersionNumber versionOfB = QVersionNumber::fromString(b.framework.mid(3));
        return std::tie(a.project, versionOfB, a.framework, a.assembly) <
               std::tie(b.project, versionOfA, b.framework, b.assembly);
    });
    return projects;
}

} // namespace atlas
