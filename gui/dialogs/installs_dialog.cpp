#include "gui/dialogs/installs_dialog.h"

#include "core/staging/install.h"
#include "gui/dialogs/install_table.h"
#include "gui/dialogs/version_dialog.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/prompts.h"

#include <QDir>
#include <QPushButton>

namespace atlas::gui {

InstallsDialog::InstallsDialog(QWidget* parent, Preferences& preferences)
    : Dialog(parent, tr("Game installs"),
             tr("Scenarios boot their server from an install: the folder that holds VintagestoryLib.dll. Add "
                "one for each game version or fork that you test."),
             QDialogButtonBox::Ok | QDialogButtonBox::Cancel),
      preferences_(preferences), table_(new InstallTable), problem_(Label::paragraph({}, Tone::Bad)) {
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    problem_->setObjectName("installProblem");
    for (const Install& install : preferences->installs)
        addRow(install);
    const auto rename = [this] { table_->editItem(table_->currentItem(), 0); };
    QPushButton* addButton = pushButton(tr("&Add…"), [this] {
        Prompts::chooseFolder(this, tr("Choose a game install"),
                              [this](const QString& folder) { add(folder); });
    });
    QPushButton* versionButton = pushButton(tr("Add a &version…"), [this] {
        auto* dialog = new VersionDialog(this);
        connect(dialog, &VersionDialog::fetched, this, &InstallsDialog::add);
        dialog->open();
    });
    QPushButton* renameButton = pushButton(tr("Re&name"), rename);
    QPushButton* removeButton = pushButton(tr("&Remove"), [this] { delete table_->currentItem(); });
    const auto enable = [=](const QTreeWidgetItem* current) {
        renameButton->setEnabled(current != nullptr);
        removeButton->setEnabled(current != nullptr);
    };
    connect(table_, &QTreeWidget::currentItemChanged, renameButton, enable);
    connect(table_, &QTreeWidget::itemDoubleClicked, this, rename);
    enable(nullptr);
    table_->setCurrentItem(table_->topLevelItem(0));
    body->addWidget(boxed(row(
        {table_, boxed(column({addButton, versionButton, renameButton, removeButton, stretch}, 6))}, 10)));
    body->addWidget(problem_);
    problem_->hide();
}

void InstallsDialog::add(const QString& folder) {
    const auto checked = checkInstall(folder);
    if (!checked)
        return complain(Wording::sentence(checked.error().message));
    Choices choices{.installs = table_->installs()};
    const QString name = choices.addInstall(QDir(*checked).dirName(), *checked);
    if (choices.installs.size() == table_->topLevelItemCount())
        return complain(tr("That folder is in the list already, as %1.").arg(name));
    addRow(choices.installs.last());
    table_->setCurrentItem(table_->topLevelItem(table_->topLevelItemCount() - 1));
    complain({});
}

void InstallsDialog::addRow(const Install& install) {
    QTreeWidgetItem* item = table_->addInstall(install);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
}

void InstallsDialog::complain(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

void InstallsDialog::accept() {
    const QList<Install> installs = table_->installs();
    for (const Install& install : installs) {
        if (install.name.isEmpty() || std::ranges::count(installs, install.name, &Install::name) > 1)
            return complain(tr("Give each install a name of its own."));
    }
    preferences_.change([&installs](Choices& choices) {
        const auto current = std::ranges::find(installs, choices.install().folder, &Install::folder);
        choices.installName = current != installs.end() ? current->name : installs.value(0).name;
        choices.installs = installs;
    });
    Dialog::accept();
}

} // namespace atlas::gui
