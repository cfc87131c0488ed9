#pragma once

#include "core/parity/expectations.h"

#include <QDialog>

class QLineEdit;
class QPushButton;

namespace atlas::gui {

class Label;

/// Asks why a divergence is accepted, and adds its entries to the file of known divergences. If that fails it
/// stays open, so that the reason is not lost. It deletes itself on closing.
class AcceptDialog : public QDialog {
    Q_OBJECT
public:
    AcceptDialog(QWidget* parent, std::vector<Expectation> entries, const QString& file, bool mayChooseFile);

signals:
    void written(const QString& file);

private:
    void write();

    std::vector<Expectation> entries_;
    QLineEdit* reason_;
    QLineEdit* file_;
    Label* problem_;
    QPushButton* accept_ = nullptr;
};

} // namespace atlas::gui
