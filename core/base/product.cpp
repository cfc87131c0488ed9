#include "core/base/product.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace atlas {
namespace {

/// The variable moves it on every system, not only where that is the custom.
QString userFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString moved = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir::cleanPath((QDir::isAbsolutePath(moved) ? moved : QStandardPaths::writableLocation(usual)) +
                           "/atlas-explorer");
}

} // namespace

QString productVersion() {
    return ATLAS_VERSION;
}

QString libraryFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" ATLAS_LIB_DIR);
}

QString dataFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" ATLAS_DATA_DIR);
}

QString userCacheFolder() {
    return userFolder("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation);
}

QString userConfigFolder() {
    return userFolder("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation);
}

QString userDataFolder() {
    return userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

} // namespace atlas
