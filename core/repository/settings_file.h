#pragma once

#include "core/repository/repository.h"

namespace atlas {

/// What an atlas.json says, with its paths made absolute.
struct SettingsFile {
    QStringList suites; ///< Empty without the key.
    std::vector<NamedInstall> installs;
    QString expectations;
};

/// Anything that the format does not know is an error that names it.
Expected<SettingsFile> readSettingsFile(const QString& path);

} // namespace atlas
