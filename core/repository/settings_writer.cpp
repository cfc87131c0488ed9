#include "core/repository/settings_writer.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/installs/cache.h"
#include "core/repository/settings_file.h"

#include <QDir>
#include <QRegularExpression>

namespace atlas {
namespace {

Json installJson(const NamedInstall& install, const QDir& root) {
    const QString folderName = QFileInfo(install.path).fileName();
    const QString version = cachedInstall(folderName) == install.path ? folderName : install.version;
    Json json =
        version.isEmpty() ? Json{{"path", root.relativeFilePath(install.path)}} : Json{{"version", version}};
    for (const auto& [name, value] : install.environment.asKeyValueRange())
        json["env"][name.toStdString()] = value;
    return json;
}

} // namespace

QString settingsPathOf(const Repository& repository) {
    return repository.settingsFile.isEmpty() ? repository.root + "/atlas.json" : repository.settingsFile;
}

Status writeSettingsFile(const Repository& repository, const std::vector<NamedInstall>& installs,
                         const QString& expectations) {
    const QString path = settingsPathOf(repository);
    const auto before =
        QFileInfo::exists(path)
            ? readSettingsFile(path)
            : SettingsFile{.suites = repository.solutions + repository.projects + repository.assemblies};
    if (!before)
        return before.error();
    const QDir root(repository.root);
    Json json = Json::object();
    for (const QString& suite : before->suites)
        json["suites"].push_back(root.relativeFilePath(suite));
    QStringList names;
    for (const NamedInstall& install : installs) {
        const QString name = asInstallName(install.name);
        if (names.contains(name, Qt::CaseInsensitive))
            return Error{
                QString("two installs would be named '%1' in atlas.json. Rename one of them.").arg(name)};
        names += name;
        json["installs"][name.toStdString()] = installJson(install, root);
    }
    if (!expectations.isEmpty())
        json["expect"] = root.relativeFilePath(expectations);
    return writeFile(path, jsonText(json, 2));
}

QString asInstallName(QString name) {
    static const QRegularExpression forbidden(R"([^\w.+-]+)", QRegularExpression::UseUnicodePropertiesOption);
    name.replace(forbidden, "-");
    return isInstallName(name) ? name : "install" + name;
}

} // namespace atlas
