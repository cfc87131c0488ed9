#pragma once

#include "gui/dialogs/dialog.h"
#include "gui/session/preferences.h"

class QTreeWidget;

namespace atlas::gui {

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
    QList<Install> listed() const;

    Preferences& preferences_;
    QTreeWidget* table_;
    Label* problem_;
};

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
