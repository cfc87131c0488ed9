#pragma once

#include <QDialog>
#include <QDialogButtonBox>

class QVBoxLayout;

namespace atlas::gui {

/// Our dialogs' frame: a sentence on what it is for, a body, and buttons. It deletes itself on closing.
class Dialog : public QDialog {
    Q_OBJECT
public:
    Dialog(QWidget* parent, const QString& title, const QString& purpose,
           QDialogButtonBox::StandardButtons standard);

    QVBoxLayout* const body;
    QDialogButtonBox* const buttons;
};

} // namespace atlas::gui
