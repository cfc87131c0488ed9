#pragma once

#include "core/base/expected.h"

namespace atlas {

/// Copies one build into a new folder that only its owner can open: a test output, and the mods that its
/// atlas-mods.generated.txt names. The copy's manifest names the copied mods. If the files change meanwhile
/// it waits for them to rest and starts again, for up to ten seconds. `output` is a canonical path.
Status copyBuild(const QString& output, const QString& copy);

} // namespace atlas
