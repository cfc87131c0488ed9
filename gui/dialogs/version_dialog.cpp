#include "gui/dialogs/version_dialog.h"

#include "core/installs/install_fetch.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace atlas::gui {

VersionDialog::VersionDialog(QWidget* parent)
    : Dialog(parent, tr("Add a game version"),
             tr("Downloads the official server of a version, and keeps it for later."),
             QDialogButtonBox::Cancel),
      version_(new QLineEdit), bar_(new QProgressBar), progress_(new Label({}, Tone::Muted)),
      problem_(Label::paragraph({}, Tone::Bad)),
      download_(buttons->addButton(tr("Download"), QDialogButtonBox::ActionRole)) {
    version_->setObjectName("gameVersion");
    version_->setAccessibleName(tr("Game version"));
    version_->setPlaceholderText(tr("A version, such as %1").arg("1.22.3"));
    progress_->setObjectName("fetchProgress");
    problem_->setObjectName("fetchProblem");
    bar_->setTextVisible(false);
    bar_->setFixedHeight(8);
    body->addWidget(boxed(column({version_, bar_, progress_, problem_}, 8)));
    download_->setDefault(true);
    connect(download_, &QPushButton::clicked, this, &VersionDialog::fetch);
    showBusy(false);
}

void VersionDialog::fetch() {
    const QString version = version_->text().trimmed();
    auto* fetching = new InstallFetch(version, this);
    const auto show = [this, version](const FetchProgress& progress) {
        bar_->setRange(0, int(progress.total >> 10));
        bar_->setValue(int(progress.done >> 10));
        progress_->setText(Wording::fetching(version, progress));
    };
    connect(fetching, &InstallFetch::progressed, this, show);
    connect(fetching, &InstallFetch::finished, this, [this, fetching](const Expected<QString>& folder) {
        fetching->deleteLater();
        showBusy(false);
        if (!folder)
            return problem_->setText(Wording::sentence(folder.error().message));
        emit fetched(*folder);
        accept();
    });
    show({});
    showBusy(true);
}

void VersionDialog::showBusy(bool busy) {
    version_->setEnabled(!busy);
    download_->setEnabled(!busy);
    bar_->setVisible(busy);
    progress_->setVisible(busy);
    problem_->setVisible(!busy);
    if (!busy)
        version_->setFocus();
}

} // namespace atlas::gui
