#include "gui/dialogs/install_table.h"

#include "core/staging/install.h"
#include "gui/style/state.h"
#include "gui/style/wording.h"
#include "gui/widgets/table.h"

#include <QDir>
#include <QHeaderView>

namespace atlas::gui {

InstallTable::InstallTable() {
    setHeaderLabels({tr("Name"), tr("Folder")});
    setRootIsDecorated(false);
    setTextElideMode(Qt::ElideMiddle);
    prepareTable(*this, tr("Game installs"), {});
    header()->setStretchLastSection(true);
    header()->setSectionResizeMode(0, QHeaderView::Interactive);
    header()->resizeSection(0, fontMetrics().averageCharWidth() * 25);
    setFrameShape(QFrame::StyledPanel);
}

QTreeWidgetItem* InstallTable::addInstall(const Install& install) {
    auto* item = new QTreeWidgetItem(this, {install.name, QDir::toNativeSeparators(install.folder)});
    const auto checked = checkInstall(install.folder);
    item->setData(1, Qt::UserRole, install.folder);
    item->setIcon(1, lookOf(checked ? gui::State::Passed : gui::State::Failed).icon());
    item->setToolTip(1, Wording::plainTip(checked ? install.folder : checked.error().message));
    return item;
}

QList<Install> InstallTable::installs() const {
    QList<Install> listed;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const QTreeWidgetItem& item = *topLevelItem(index);
        listed += Install{item.text(0).simplified(), item.data(1, Qt::UserRole).toString()};
    }
    return listed;
}

} // namespace atlas::gui
