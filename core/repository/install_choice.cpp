#include "core/repository/install_choice.h"

#include "core/base/files.h"
#include "core/installs/cache.h"
#include "core/installs/game_version.h"

#include <QFileInfo>

#include <algorithm>

namespace atlas {
namespace {

NamedInstall installInFolder(const QString& folder) {
    const QString path = absolutePath(folder);
    const QString name = QFileInfo(path).fileName();
    return {.name = isInstallName(name) ? name : "local", .path = path};
}

} // namespace

Expected<NamedInstall> installNamedBy(const QString& word, const std::vector<NamedInstall>& known) {
    QStringList names;
    for (const NamedInstall& install : known) {
        if (install.name.compare(word, Qt::CaseInsensitive) == 0)
            return install;
        names += install.name;
    }
    const bool isNamed = word.contains('=') && !QFileInfo(word).isDir();
    const QString name = word.section('=', 0, 0);
    const QString place = isNamed ? word.section('=', 1) : word;
    if (isNamed && (!isInstallName(name) || place.isEmpty()))
        return Error{QString("--install takes NAME=DIR, with a NAME of letters, digits and . _ + -, not '%1'")
                         .arg(word)};

    const bool isFolder = !place.isEmpty() && QFileInfo(place).isDir();
    if (!isFolder && isGameVersion(place))
        return NamedInstall{.name = isNamed ? name : place, .version = place};
    if (isNamed)
        return NamedInstall{.name = name, .path = absolutePath(place)};
    if (isFolder)
        return installInFolder(place);
    return Error{
        QString(
            "--install '%1' is not a folder, a game version such as 1.22.3, or an install of atlas.json%2")
            .arg(word, names.isEmpty() ? QString() : " (" + names.join(", ") + ')')};
}

std::optional<NamedInstall> defaultInstall(const std::vector<NamedInstall>& known) {
    if (const QString folder = qEnvironmentVariable("VINTAGE_STORY"); !folder.isEmpty())
        return installInFolder(folder);
    return known.empty() ? std::nullopt : std::optional(known.front());
}

const NamedInstall& newestInstall(const std::vector<NamedInstall>& installs) {
    return *std::ranges::max_element(installs, isOlderVersion, [](const NamedInstall& install) {
        return gameVersionOf(install.path).value_or(install.version);
    });
}

} // namespace atlas
