#include "gui/compare/accept_dialog.h"

#include "core/base/text.h"
#include "core/parity/expectations_edit.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/prompts.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace atlas::gui {

AcceptDialog::AcceptDialog(QWidget* parent, std::vector<Expectation> entries, const QString& file,
                           bool mayChooseFile)
    : QDialog(parent), entries_(std::move(entries)), reason_(new QLineEdit),
      file_(new QLineEdit(QDir::toNativeSeparators(file))), problem_(Label::paragraph({}, Tone::Bad)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Accept as known"));
    reason_->setObjectName("knownReason");
    reason_->setPlaceholderText(tr("Why the installs may differ here"));
    file_->setObjectName("knownFile");
    file_->setAccessibleName(tr("File"));
    file_->setReadOnly(true);
    problem_->setObjectName("knownProblem");
    problem_->hide();

    auto* form = new QFormLayout;
    for (const Expectation& entry : entries_) {
        auto* line = new Label(visibleLine(entry.text().left(500)));
        line->setFont(codeFont());
        line->setElideMode(Qt::ElideMiddle);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        form->addRow(form->rowCount() == 0 ? tr("Entry") : QString(), line);
    }
    form->addRow(tr("&Reason"), reason_);
    QToolButton* choose = iconButton("open", tr("Choose another file…"), [this] {
        Prompts::saveFile(
            this, windowTitle(), file_->text(), tr("Text (*.txt)"),
            [this](const QString& path) { file_->setText(QDir::toNativeSeparators(path)); }, false);
    });
    form->addRow(tr("File"), row({file_, choose}));
    if (!mayChooseFile)
        choose->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Accept"), QDialogButtonBox::AcceptRole);
    accept_->setEnabled(false);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false); // Else Enter without a reason cancels.
    QVBoxLayout* frame =
        column({Label::paragraph(
                    tr("With this in the file of known divergences, the scenario no longer breaks parity.")),
                boxed(form), problem_, stretch, buttons},
               14);
    frame->setContentsMargins(18, 16, 18, 16);
    frame->addStrut(fontMetrics().averageCharWidth() * 110);
    setLayout(frame);
    accept_->setDefault(true);
    reason_->setFocus();

    connect(reason_, &QLineEdit::textChanged, this,
            [this](const QString& text) { accept_->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &AcceptDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void AcceptDialog::write() {
    for (Expectation& entry : entries_)
        entry.reason = reason_->text();
    const QString file = QDir::fromNativeSeparators(file_->text());
    if (const Status added = addExpectations(file, entries_); !added) {
        problem_->setText(Wording::sentence(added.error().message));
        return problem_->show();
    }
    emit written(file);
    accept();
}

} // namespace atlas::gui
