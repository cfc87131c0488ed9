#include "core/project/project.h"

#include "core/base/files.h"

#include <QDir>
#include <QDomDocument>
#include <QRegularExpression>

namespace atlas {
namespace {

bool hasSuffix(const QString& path, const char* suffix) {
    return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive);
}

Expected<QDomDocument> readProjectXml(const QString& path) {
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    QDomDocument document;
    QString cause;
    int line = 0;
    if (!document.setContent(*text, &cause, &line))
        return Error{QString("cannot read '%1': line %2: %3").arg(path, QString::number(line), cause)};
    return document;
}

QStringList attributeValues(const QDomDocument& document, const QString& element, const QString& attribute) {
    QStringList values;
    const QDomNodeList nodes = document.elementsByTagName(element);
    for (int index = 0, count = nodes.size(); index < count; ++index)
        values += nodes.at(index).toElement().attribute(attribute);
    return values;
}

Expected<QStringList> projectsOfSolution(const QString& solution) {
    QStringList paths;
    if (hasSuffix(solution, ".slnx")) {
        const auto document = readProjectXml(solution);
        if (!document)
            return document.error();
        paths = attributeValues(*document, "Project", "Path");
    } else {
        const auto text = readTextFile(solution);
        if (!text)
            return text.error();
        static const QRegularExpression entry(R"re(^\s*Project\([^)]*\)\s*=\s*"[^"]*"\s*,\s*"([^"]*)")re",
                                              QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : entry.globalMatch(*text))
            paths += match.captured(1);
    }
    QStringList projects;
    for (QString path : paths) {
        if (hasSuffix(path, ".csproj"))
            projects += QDir::cleanPath(QFileInfo(solution).dir().absoluteFilePath(path.replace('\\', '/')));
    }
    return projects;
}

/// Those of a project file and of the files that it imports by a plain path.
QStringList referencesIn(const QDomDocument& document, const QString& file, QStringList& visited) {
    visited += QFileInfo(file).canonicalFilePath();
    QStringList references = attributeValues(document, "PackageReference", "Include") +
                             attributeValues(document, "ProjectReference", "Include") +
                             attributeValues(document, "Reference", "Include");
    for (QString name : attributeValues(document, "Import", "Project")) {
        const QFileInfo imported(QFileInfo(file).dir(),
                                 name.remove("$(MSBuildThisFileDirectory)").replace('\\', '/'));
        if (!imported.isFile() || visited.contains(imported.canonicalFilePath()))
            continue;
        if (const auto contents = readProjectXml(imported.filePath()))
            references += referencesIn(*contents, imported.filePath(), visited);
    }
    return references;
}

/// Those of the nearest Directory.Build.props, which MSBuild adds to every project below it.
QStringList inheritedReferences(const QString& project, QStringList& visited) {
    QDir folder = QFileInfo(project).dir();
    do {
        const QString file = folder.filePath("Directory.Build.props");
        if (const auto shared = readProjectXml(file))
            return referencesIn(*shared, file, visited);
    } while (folder.cdUp());
    return {};
}

} // namespace

bool isProjectOrSolution(const QString& path) {
    return hasSuffix(path, ".csproj") || hasSuffix(path, ".slnx") || hasSuffix(path, ".sln");
}

Expected<QStringList> findScenarioProjects(const QString& projectOrSolution) {
    const QString path = absolutePath(projectOrSolution);
    if (hasSuffix(path, ".csproj")) {
        if (const auto document = readProjectXml(path); !document)
            return document.error();
        return QStringList{path};
    }
    const auto projects = projectsOfSolution(path);
    if (!projects)
        return projects.error();

    QStringList withHarness;
    QStringList withXunit;
    QString unreadable;
    for (const QString& project : *projects) {
        const auto document = readProjectXml(project);
        if (!document) {
            unreadable += "\n" + document.error().message;
            continue;
        }
        QStringList visited;
        const QStringList references =
            referencesIn(*document, project, visited) + inheritedReferences(project, visited);
        if (!references.filter("Atlas.XUnit", Qt::CaseInsensitive).isEmpty())
            withHarness += project;
        else if (references.contains("xunit", Qt::CaseInsensitive) ||
                 references.contains("xunit.core", Qt::CaseInsensitive))
            withXunit += project;
    }
    if (withHarness.isEmpty() && withXunit.isEmpty()) {
        return Error{QString("no project in '%1' references Pixnop.Atlas.XUnit or xunit. Open the scenario "
                             "project itself, or its built assembly.%2")
                         .arg(path, unreadable)};
    }
    return withHarness.isEmpty() ? withXunit : withHarness;
}

WatchedPaths sourcesOf(const QString& project) {
    WatchedPaths sources{.fileNames = {"*.cs", "*.csproj", "*.props", "*.targets"}};
    QStringList projects{project};
    for (qsizetype next = 0; next < projects.size(); ++next) {
        const QDir folder = QFileInfo(projects[next]).dir();
        sources.paths += folder.path();
        sources.ignoredFolders << folder.filePath("bin") << folder.filePath("obj");
        const auto document = readProjectXml(projects[next]);
        for (QString name :
             document ? attributeValues(*document, "ProjectReference", "Include") : QStringList()) {
            const QString referenced = QFileInfo(folder, name.replace('\\', '/')).canonicalFilePath();
            if (!referenced.isEmpty() && !projects.contains(referenced))
                projects += referenced;
        }
    }
    return sources;
}

} // namespace atlas
