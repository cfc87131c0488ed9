#pragma once

#include "gui/dialogs/dialog.h"
#include "gui/settings/preferences.h"

namespace atlas::gui {

class InstallTable;
class Label;

/// Adds, renames and removes the named game installs.
class InstallsDialog : public Dialog {
    Q_OBJECT
public:
    InstallsDialog(QWidget* parent, Preferences& preferences);

    void accept() override;

private:
    void add(const QString& folder);
    void addRow(const Install& install);
    void complain(const QString& problem);

    Preferences& preferences_;
    InstallTable* table_;
    Label* problem_;
};

} // namespace atlas::gui
