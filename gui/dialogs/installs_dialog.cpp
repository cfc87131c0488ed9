#include "gui/dialogs/installs_dialog.h"

#include "core/staging/install.h"
#include "gui/style/state.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/prompts.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace atlas::gui {
namespace {

QTreeWidget* installTable() {
    auto* table = new QTreeWidget;
    table->setHeaderLabels({InstallsDialog::tr("Name"), InstallsDialog::tr("Folder")});
    table->setRootIsDecorated(false);
    table->setTextElideMode(Qt::ElideMiddle);
    prepareTable(*table, InstallsDialog::tr("Game installs"), {});
    table->header()->setStretchLastSection(true);
    table->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    table->header()->resizeSection(0, table->fontMetrics().averageCharWidth() * 25);
    table->setFrameShape(QFrame::StyledPanel);
    return table;
}

QTreeWidgetItem* installRow(QTreeWidget* table, const Install& install) {
    auto* item = new QTreeWidgetItem(table, {install.name, QDir::toNativeSeparators(install.folder)});
    const auto checked = checkInstall(install.folder);
    item->setData(1, Qt::UserRole, install.folder);
    item->setIcon(1, lookOf(checked ? State::Passed : State::Failed).icon());
    item->setToolTip(1, Wording::plainTip(checked ? install.folder : checked.error().message));
    return item;
}

} // namespace

InstallsDialog::InstallsDialog(QWidget* parent, Preferences& preferences)
    : Dialog(parent, tr("Game installs"),
             tr("Scenarios boot their server from an install: the folder that holds VintagestoryLib.dll. Add "
                "one for each game version or fork that you test."),
             QDialogButtonBox::Ok | QDialogButtonBox::Cancel),
      preferences_(preferences), table_(installTable()), problem_(Label::paragraph({}, Tone::Bad)) {
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    problem_->setObjectName("installProblem");
    for (const Install& install : preferences->installs)
        addRow(install);
    const auto rename = [this] { table_->editItem(table_->currentItem(), 0); };
    QPushButton* addButton = pushButton(tr("&Add…"), [this] {
        Prompts::chooseFolder(this, tr("Choose a game install"),
                              [this](const QString& folder) { add(folder); });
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
    body->addWidget(
        boxed(row({table_, boxed(column({addButton, renameButton, removeButton, stretch}, 6))}, 10)));
    body->addWidget(problem_);
    problem_->hide();
}

void InstallsDialog::add(const QString& folder) {
    const auto checked = checkInstall(folder);
    if (!checked)
        return complain(Wording::sentence(checked.error().message));
    Choices choices{.installs = listed()};
    const QString name = choices.addInstall(QDir(*checked).dirName(), *checked);
    if (choices.installs.size() == table_->topLevelItemCount())
        return complain(tr("That folder is in the list already, as %1.").arg(name));
    addRow(choices.installs.last());
    table_->setCurrentItem(table_->topLevelItem(table_->topLevelItemCount() - 1));
    complain({});
}

void InstallsDialog::addRow(const Install& install) {
    QTreeWidgetItem* item = installRow(table_, install);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
}

void InstallsDialog::complain(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

QList<Install> InstallsDialog::listed() const {
    QList<Install> installs;
    for (int index = 0; index < table_->topLevelItemCount(); ++index) {
        const QTreeWidgetItem& item = *table_->topLevelItem(index);
        installs += Install{item.text(0).simplified(), item.data(1, Qt::UserRole).toString()};
    }
    return installs;
}

void InstallsDialog::accept() {
    const QList<Install> installs = listed();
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

RunOnInstallsDialog::RunOnInstallsDialog(QWidget* parent, const Choices& choices, int shown, int selected)
    : Dialog(parent, tr("Run on installs"),
             tr("Runs the same scenarios on each install, at the same time, and compares their outcomes with "
                "the baseline's."),
             QDialogButtonBox::Cancel) {
    QTreeWidget* table = installTable();
    auto* baseline = new QComboBox;
    auto* scope = new QComboBox;
    scope->addItem(tr("All that the tree shows (%1)").arg(Wording::number(shown)));
    if (selected > 0)
        scope->addItem(tr("The selection (%1)").arg(Wording::number(selected)));
    for (const Install& install : choices.installs)
        installRow(table, install)->setCheckState(0, Qt::Checked);
    auto* form = new QFormLayout;
    form->addRow(tr("&Baseline"), baseline);
    form->addRow(tr("&Scenarios"), scope);
    body->addWidget(table);
    body->addLayout(form);
    QPushButton* run = buttons->addButton(tr("Run"), QDialogButtonBox::AcceptRole);
    run->setDefault(true);

    const auto ticked = [table, installs = choices.installs] {
        QList<Install> chosen;
        for (int index = 0; index < installs.size(); ++index) {
            if (table->topLevelItem(index)->checkState(0) == Qt::Checked)
                chosen += installs[index];
        }
        return chosen;
    };
    const auto offerBaselines = [=] {
        const QString before = baseline->currentText();
        baseline->clear();
        for (const Install& install : ticked())
            baseline->addItem(install.name);
        baseline->setCurrentText(before);
        run->setEnabled(baseline->count() >= 2);
    };
    offerBaselines();
    connect(table, &QTreeWidget::itemChanged, this, offerBaselines);
    connect(this, &QDialog::accepted, this, [=, this] {
        QList<Install> installs = ticked();
        installs.move(baseline->currentIndex(), 0);
        emit chosen(installs, scope->currentIndex() == 1);
    });
}

} // namespace atlas::gui
