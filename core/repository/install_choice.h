#pragma once

#include "core/repository/repository.h"

#include <optional>

namespace atlas {

/// What a word of `--install` names: an install of atlas.json, a folder or a game version, in that order.
/// "NAME=" before a folder or a version gives it a name. Without one it is named after itself.
Expected<NamedInstall> installNamedBy(const QString& word, const std::vector<NamedInstall>& known);

/// The folder in VINTAGE_STORY, else the first of atlas.json.
std::optional<NamedInstall> defaultInstall(const std::vector<NamedInstall>& known);

/// The one with the latest game, or the first of those that are as new. Each must have its path by now.
const NamedInstall& newestInstall(const std::vector<NamedInstall>& installs);

} // namespace atlas
