#pragma once

#include "core/base/expected.h"

#include <QMap>

namespace atlas {

/// The variables under RunSettings/RunConfiguration/EnvironmentVariables of a .runsettings file.
Expected<QMap<QString, QString>> readRunSettingsEnvironment(const QString& path);

} // namespace atlas
