#include "gui/dialogs/run_on_installs_dialog.h"

#include "gui/dialogs/install_table.h"
#include "gui/style/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace atlas::gui {

RunOnInstallsDialog::RunOnInstallsDialog(QWidget* parent, const Choices& choices, int shown, int selected)
    : Dialog(parent, tr("Run on installs"),
             tr("Runs the same scenarios on each install, at the same time, and compares their outcomes with "
                "the baseline's."),
             QDialogButtonBox::Cancel) {
    auto* table = new InstallTable;
    auto* baseline = new QComboBox;
    auto* scope = new QComboBox;
    scope->addItem(tr("All that the tree shows (%1)").arg(Wording::number(shown)));
    if (selected > 0)
        scope->addItem(tr("The selection (%1)").arg(Wording::number(selected)));
    for (const Install& install : choices.installs)
        table->addInstall(install)->setCheckState(0, Qt::Checked);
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
