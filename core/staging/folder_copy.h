#pragma once

#include "core/base/expected.h"

namespace atlas {

/// Copies a folder's contents into a new folder that its owner can write to. A link to a file becomes a
/// file; a link to a folder stays a link. Dangling links, pipes and the like are left out.
Status copyFolder(const QString& from, const QString& to);

} // namespace atlas
