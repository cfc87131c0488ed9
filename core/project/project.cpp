#include "core/project/project.h"

#include "core/base/files.h"

#include <QDir>
#include <QXmlStreamReader>

namespace atlas {
namespace {

/// Of a project file that is damaged, those before the damage.
QStringList projectReferencesIn(const QString& project) {
    const auto text = readTextFile(project);
    QStringList references;
    for (QXmlStreamReader xml(text ? *text : QString()); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"ProjectReference")
            references += xml.attributes().value("Include").toString();
    }
    return references;
}

} // namespace

WatchedPaths sourcesOf(QStringList projects) {
    WatchedPaths sources{
        .fileNames = {"*.cs", "*.fs", "*.vb", "*.csproj", "*.fsproj", "*.vbproj", "*.props", "*.targets"}};

    for (qsizetype next = 0; next < projects.size(); ++next) {
        const QDir folder = QFileInfo(projects[next]).dir();
        sources.paths += folder.path();
        sources.ignoredFolders << folder.filePath("bin") << folder.filePath("obj");
        for (QString name : projectReferencesIn(projects[next])) {
            const QString referenced = QFileInfo(folder, name.replace('\\', '/')).canonicalFilePath();
            if (!referenced.isEmpty() && !projects.contains(referenced))
                projects += referenced;
        }
    }
    return sources;
}

} // namespace atlas
