#include "gui/dialogs/help_dialogs.h"

#include "core/base/product.h"
#include "gui/widgets/label.h"
#include "gui/widgets/table.h"

#include <QAction>
#include <QTreeWidget>

namespace atlas::gui {

Dialog* HelpDialogs::about(QWidget* parent) {
    auto* dialog = new Dialog(parent, tr("About Atlas Explorer"), {}, QDialogButtonBox::Close);
    auto* name = new Label("Atlas Explorer " + productVersion());
    name->setFont(scaledFont(1.5, QFont::DemiBold));
    dialog->body->addWidget(name);
    dialog->body->addWidget(
        Label::paragraph(tr("An independent runner for the Atlas scenarios of Vintage Story mods and server "
                            "forks. It uses Qt %1. "
                            "The German and French texts were translated by a language model.")
                             .arg(qVersion())));
    return dialog;
}

Dialog* HelpDialogs::shortcuts(QWidget* window) {
    auto* dialog = new Dialog(window, tr("Keyboard shortcuts"), {}, QDialogButtonBox::Close);
    auto* table = new QTreeWidget;
    table->setHeaderLabels({tr("Command"), tr("Keys")});
    table->setRootIsDecorated(false);
    prepareTable(*table, dialog->windowTitle(), {34});
    table->setFrameShape(QFrame::StyledPanel);
    table->setMinimumHeight(420);
    for (const QAction* action : window->actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys += key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            table->addTopLevelItem(new QTreeWidgetItem(QStringList{action->iconText(), keys.join("  /  ")}));
    }
    dialog->body->addWidget(table);
    return dialog;
}

} // namespace atlas::gui
