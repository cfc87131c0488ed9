#pragma once

#include "core/repository/repository.h"

namespace atlas {

/// Where the repository's atlas.json is, or would be.
QString settingsPathOf(const Repository& repository);

/// Writes an atlas.json with these installs and expectations. It keeps the suites of one that exists, and
/// else lists the repository's. Paths are relative, and a fetched install is given by its version. Blocks.
Status writeSettingsFile(const Repository& repository, const std::vector<NamedInstall>& installs,
                         const QString& expectations);

/// The name with a hyphen for whatever an install's name may not hold.
QString asInstallName(QString name);

} // namespace atlas
