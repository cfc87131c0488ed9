#include "core/project/project.h"

#include "core/base/files.h"

#include <QDir>
#include <QDomDocument>

namespace atlas {
namespace {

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

} // namespace

WatchedPaths sourcesOf(QStringList projects) {
    WatchedPaths sources{.fileNames = {"*.cs", "*.csproj", "*.props", "*.targets"}};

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
