#pragma once

#include "core/base/json.h"

#include <functional>

namespace atlas::gui {

// Not QSettings, which in Qt 6.4 empties its file on a full disk and reports success.

/// Hands the user's settings to `use`, whose exceptions become the error. Blocks.
Status readSettings(const std::function<void(JsonInput&)>& use);

/// Edits them as they are now, since another window may share them. A file that cannot be read is left
/// alone. Blocks.
Status editSettings(const std::function<void(JsonInput&)>& edit);

} // namespace atlas::gui
