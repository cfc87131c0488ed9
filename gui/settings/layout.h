#pragma once

#include <QByteArray>
#include <QString>

namespace atlas::gui {

/// The geometry or state of a widget.
QByteArray savedLayout(const QString& name);
void saveLayout(const QString& name, const QByteArray& state);

} // namespace atlas::gui
