#pragma once

#include <QList>
#include <QString>

class QTreeView;

namespace atlas::gui {

/// Frameless, with rows of one height, and a first column that takes the spare width. In a narrow view
/// the others give way to it.
void prepareTable(QTreeView& view, const QString& accessibleName, const QList<int>& otherColumnsInCharacters);

} // namespace atlas::gui
