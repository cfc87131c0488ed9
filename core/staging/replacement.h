#pragma once

#include "core/base/expected.h"

#include <vector>

namespace atlas {

/// Begins the name of each temporary file that staging puts in an output folder.
inline constexpr QStringView stagingFilePrefix = u".atlas-staging.";

struct Replacement {
    QString source;
    QString target;
};

/// Replaces every target, in order, or leaves them all as they were. One caller at a time for a folder.
Status replaceTogether(const std::vector<Replacement>& replacements);

} // namespace atlas
