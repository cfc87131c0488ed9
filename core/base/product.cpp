#include "core/base/product.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace atlas {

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
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/atlas-explorer";
}

QString userConfigFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/atlas-explorer";
}

QString userDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/atlas-explorer";
}

} // namespace atlas
