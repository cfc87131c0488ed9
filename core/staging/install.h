#pragma once

#include "core/base/expected.h"

#include <QStringList>

namespace atlas {

/// The absolute path of a game install, once it is seen to hold VintagestoryLib.dll.
Expected<QString> checkInstall(const QString& folder);

/// The files and folders that a game update or a fork's build replaces. Its assets are too many to watch.
QStringList codeOfInstall(const QString& install);

/// The install that VINTAGE_STORY names, checked.
Expected<QString> installFromEnvironment();

} // namespace atlas
