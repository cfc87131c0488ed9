#include "gui/dialogs/dialog.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"

namespace atlas::gui {

Dialog::Dialog(QWidget* parent, const QString& title, const QString& purpose,
               QDialogButtonBox::StandardButtons standard)
    : QDialog(parent), body(column({}, 10)), buttons(new QDialogButtonBox(standard)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QVBoxLayout* frame = column({}, 14);
    frame->setContentsMargins(18, 16, 18, 16);
    frame->addStrut(fontMetrics().averageCharWidth() * 100);
    if (!purpose.isEmpty())
        frame->addWidget(Label::paragraph(purpose));
    frame->addLayout(body, 1);
    frame->addWidget(buttons);
    setLayout(frame);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace atlas::gui
