#pragma once

#include "core/base/time.h"

#include <QString>

namespace atlas {

/// Fixed decimals, rounded half away from zero, the same in every locale.
QString formatDecimal(double value, int decimals);

/// "1.25 s".
QString formatSeconds(Duration duration);

/// Control characters other than tab and line feed as a visible \u001B, and CRLF as LF.
QString visibleText(const QString& text);

/// As visibleText, with line feeds made visible too: for a name that must stay on its line.
QString visibleLine(const QString& text);

/// The first line of a message that is not blank.
QString firstLine(const QString& message);

/// Each line of visibleText behind five spaces and ended by a line feed; empty for blank text.
QString indentedDetail(const QString& text);

} // namespace atlas
