#pragma once

#include "gui/style/theme.h"

#include <QIcon>

namespace atlas::gui {

/// resources/icons/<name>.svg, with "currentColor" in the tone and "white" in the background's colour.
QIcon icon(const QString& name, Tone tone = Tone::Text);

/// The same drawing in any colour, centred in `area`.
void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& ink, int size = 16);

} // namespace atlas::gui
