#pragma once

#include "gui/dialogs/dialog.h"
#include "gui/session/preferences.h"

namespace atlas::gui {

/// Asks which installs to run on, and which of them is the baseline.
class RunOnInstallsDialog : public Dialog {
    Q_OBJECT
public:
    RunOnInstallsDialog(QWidget* parent, const Choices& choices, int shown, int selected);

signals:
    /// The baseline first.
    void chosen(const QList<atlas::gui::Install>& installs, bool onlySelected);
};

} // namespace atlas::gui
