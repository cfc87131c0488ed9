#pragma once

#include "gui/settings/preferences.h"

#include <QTreeWidget>

namespace atlas::gui {

/// Installs by name and folder, each marked with whether it is usable.
class InstallTable : public QTreeWidget {
    Q_OBJECT
public:
    InstallTable();

    QTreeWidgetItem* addInstall(const Install& install);
    /// One for each row, under the name that it has now.
    QList<Install> installs() const;
};

} // namespace atlas::gui
