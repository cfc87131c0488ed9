#include "core/explain/github_actions.h"

#include "core/base/text.h"

#include <QDir>
#include <QUuid>

namespace atlas {
namespace {

QString commandData(const QString& text) {
    return visibleText(text).replace('%', "%25").replace('\n', "%0A");
}

QString commandProperty(const QString& text) {
    return commandData(text).replace(':', "%3A").replace(',', "%2C");
}

/// Empty for a file outside the workspace.
QString pathInWorkspace(const QString& file, const QDir& workspace) {
    // A build with ContinuousIntegrationBuild names the repository's folder "/_".
    const QString path = file.startsWith("/_/") ? workspace.filePath(file.mid(3)) : file;
    const QString real = QFileInfo(path).canonicalFilePath();
    const QString root = workspace.canonicalPath() + '/';
    return real.startsWith(root) ? real.mid(root.size()) : QString();
}

} // namespace

std::optional<QString> githubWorkspace() {
    if (qgetenv("GITHUB_ACTIONS") != "true")
        return std::nullopt;
    return qEnvironmentVariable("GITHUB_WORKSPACE", QDir::currentPath());
}

QString githubAnnotation(const FailureBrief& failure, const QString& workspace) {
    constexpr qsizetype longestMessage = 4000;
    QString place;
    for (const SourceLocation& location : failure.locations) {
        if (const QString file = pathInWorkspace(location.file, workspace);
            !file.isEmpty() && place.isEmpty())
            place = "file=" + commandProperty(file) + ",line=" + QString::number(location.line) + ',';
    }
    return "::error " + place + "title=" + commandProperty(failure.title) +
           "::" + commandData(failure.message.left(longestMessage)) + '\n';
}

GithubCommandPause githubCommandPause() {
    const QString token = QUuid::createUuid().toString(QUuid::Id128);
    return {"::stop-commands::" + token + '\n', "::" + token + "::\n"};
}

} // namespace atlas
