#pragma once

#include "core/repository/repository.h"
#include "gui/dialogs/dialog.h"
#include "gui/settings/preferences.h"

class QComboBox;
class QLineEdit;

namespace atlas::gui {

class InstallTable;

/// Asks which installs to run on, which of them is the baseline, and which divergences are known.
class RunOnInstallsDialog : public Dialog {
    Q_OBJECT
public:
    /// With no scenarios `shown`, it only chooses, and runs nothing.
    RunOnInstallsDialog(QWidget* parent, const std::vector<NamedInstall>& known, const QStringList& chosen,
                        const QString& expectations, int shown, int selected);

    /// The baseline first.
    QStringList installs() const;
    bool takesOnlyTheSelection() const;
    /// Absolute; empty for none.
    QString expectationsFile() const;

private:
    QList<Install> ticked() const;
    void offerBaselines();

    InstallTable* table_;
    QComboBox* baseline_;
    QComboBox* scope_;
    QLineEdit* expectations_;
    QPushButton* run_;
};

} // namespace atlas::gui
