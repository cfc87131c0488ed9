#include "gui/dialogs/run_on_installs_dialog.h"

#include "core/base/files.h"
#include "gui/dialogs/install_table.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/prompts.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace atlas::gui {

RunOnInstallsDialog::RunOnInstallsDialog(QWidget* parent, const std::vector<NamedInstall>& known,
                                         const QStringList& chosen, const QString& expectations, int shown,
                                         int selected)
    : Dialog(parent, shown > 0 ? tr("Run on installs") : tr("Choose several installs"),
             tr("Runs the same scenarios on each install, at the same time, and compares their outcomes with "
                "the baseline's."),
             QDialogButtonBox::Cancel),
      table_(new InstallTable), baseline_(new QComboBox), scope_(new QComboBox),
      expectations_(new QLineEdit(QDir::toNativeSeparators(expectations))),
      run_(buttons->addButton(shown > 0 ? tr("Run") : tr("Choose"), QDialogButtonBox::AcceptRole)) {
    for (const NamedInstall& install : known) {
        QTreeWidgetItem* item = table_->addInstall({install.name, install.path});
        item->setCheckState(0,
                            chosen.size() < 2 || chosen.contains(install.name) ? Qt::Checked : Qt::Unchecked);
        if (install.path.isEmpty()) {
            item->setText(1, tr("Version %1, which will be downloaded").arg(install.version));
            item->setIcon(1, {});
            item->setToolTip(1, {});
        }
    }
    scope_->addItem(tr("All that the tree shows (%1)").arg(Wording::number(shown)));
    if (selected > 0)
        scope_->addItem(tr("The selection (%1)").arg(Wording::number(selected)));
    expectations_->setObjectName("expectationsFile");
    expectations_->setAccessibleName(tr("Known divergences"));
    expectations_->setPlaceholderText(tr("None, or a file as for %1").arg("atlas parity --expect"));
    expectations_->setClearButtonEnabled(true);
    QPushButton* browse = pushButton(tr("Browse…"), [this] {
        Prompts::openFile(
            this, expectations_->accessibleName(), tr("Text (*.txt)"),
            [this](const QString& path) { expectations_->setText(QDir::toNativeSeparators(path)); });
    });
    auto* label = new QLabel(tr("&Known divergences"));
    label->setBuddy(expectations_);
    auto* form = new QFormLayout;
    form->addRow(tr("&Baseline"), baseline_);
    form->addRow(tr("&Scenarios"), scope_);
    form->addRow(label, row({expectations_, browse}));
    form->setRowVisible(scope_, shown > 0);
    body->addWidget(table_);
    body->addLayout(form);
    run_->setDefault(true);
    connect(table_, &QTreeWidget::itemChanged, this, &RunOnInstallsDialog::offerBaselines);
    offerBaselines();
    if (chosen.size() > 1)
        baseline_->setCurrentText(chosen.first());
}

QStringList RunOnInstallsDialog::installs() const {
    QStringList chosen;
    for (const Install& install : ticked())
        chosen += install.name;
    chosen.move(baseline_->currentIndex(), 0);
    return chosen;
}

bool RunOnInstallsDialog::takesOnlyTheSelection() const {
    return scope_->currentIndex() == 1;
}

QString RunOnInstallsDialog::expectationsFile() const {
    const QString typed = expectations_->text().trimmed();
    return typed.isEmpty() ? typed : absolutePath(typed);
}

QList<Install> RunOnInstallsDialog::ticked() const {
    const QList<Install> listed = table_->installs();
    QList<Install> chosen;
    for (int index = 0; index < listed.size(); ++index) {
        if (table_->topLevelItem(index)->checkState(0) == Qt::Checked)
            chosen += listed[index];
    }
    return chosen;
}

void RunOnInstallsDialog::offerBaselines() {
    const QString before = baseline_->currentText();
    baseline_->clear();
    for (const Install& install : ticked())
        baseline_->addItem(install.name);
    baseline_->setCurrentText(before);
    run_->setEnabled(baseline_->count() >= 2);
}

} // namespace atlas::gui
