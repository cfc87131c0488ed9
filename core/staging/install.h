#pragma once

#include "core/base/expected.h"

namespace atlas {

/// The absolute path of a game install, once it is seen to hold VintagestoryLib.dll.
Expected<QString> checkInstall(const QString& folder);

/// The install that VINTAGE_STORY names, checked.
Expected<QString> installFromEnvironment();

} // namespace atlas
