#include "core/staging/install.h"

#include "core/base/files.h"

#include <QDir>

namespace atlas {

Expected<QString> checkInstall(const QString& folder) {
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        return Error{QString("'%1' is not a folder").arg(folder)};
    if (!QFileInfo(folder + "/VintagestoryLib.dll").isFile())
        return Error{QString("'%1' holds no VintagestoryLib.dll, so it is not a game install").arg(folder)};
    return absolutePath(folder);
}

QStringList codeOfInstall(const QString& install) {
    if (install.isEmpty())
        return {};
    QStringList names = QDir(install).entryList({"*.dll"}, QDir::Files, QDir::Name);
    names << "Lib"
          << "Mods";
    for (QString& name : names)
        name.prepend(install + '/');
    return names;
}

Expected<QString> installFromEnvironment() {
    const QString remedy = "Set VINTAGE_STORY to the folder that holds VintagestoryLib.dll.";
    const QString folder = qEnvironmentVariable("VINTAGE_STORY");
    if (folder.isEmpty())
        return Error{"no game install is named. " + remedy};
    auto install = checkInstall(folder);
    if (!install)
        return Error{install.error().message + ". " + remedy};
    return install;
}

} // namespace atlas
