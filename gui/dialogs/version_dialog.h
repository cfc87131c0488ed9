#pragma once

#include "gui/dialogs/dialog.h"

class QLineEdit;
class QProgressBar;

namespace atlas::gui {

class Label;

/// Asks for a game version and fetches its server. Closing the dialog cancels the download.
class VersionDialog : public Dialog {
    Q_OBJECT
public:
    explicit VersionDialog(QWidget* parent);

signals:
    void fetched(const QString& folder);

private:
    void fetch();
    void showBusy(bool busy);

    QLineEdit* version_;
    QProgressBar* bar_;
    Label* progress_;
    Label* problem_;
    QPushButton* download_;
};

} // namespace atlas::gui
