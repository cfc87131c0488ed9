#pragma once

#include "core/base/expected.h"

#include <vector>

namespace atlas {

/// This user's writable copy of the sample suite and its stand-in servers.
struct Sample {
    struct Install {
        QString name;
        QString folder;
    };
    QString assembly;
    std::vector<Install> installs; ///< The baseline first.
    QString editsMovedTo; ///< Where an edited copy went to make way for a newer sample; mostly empty.
};

/// Copies the shipped sample into userDataFolder(), unless the copy there was made from it. Blocks.
Expected<Sample> prepareSample();

/// As above, with both folders given.
Expected<Sample> prepareSample(const QString& shipped, const QString& copy);

} // namespace atlas
