#pragma once

#include "core/check/setup.h"

namespace atlas {

/// The console report of `check`, ending with the problems.
QString setupText(const Setup& setup);

/// The versioned JSON document.
QByteArray setupJson(const Setup& setup);

} // namespace atlas
