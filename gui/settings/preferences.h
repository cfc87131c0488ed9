#pragma once

#include "core/background/job.h"
#include "core/run/plan.h"
#include "gui/style/theme.h"

#include <QObject>
#include <QStringList>

#include <map>

namespace atlas::gui {

struct Install {
    QString name;
    QString folder;
    bool operator==(const Install&) const = default;
};

/// What the user has chosen, which returns at the next start.
struct Choices {
    static constexpr int mostWorkers = 256;

    QList<Install> installs;
    QString installName;        ///< The one of them that was chosen last.
    QString environmentInstall; ///< The VINTAGE_STORY last offered, so that removing it lasts.
    int workers = defaultWorkerCount();
    int timeoutSeconds = int(defaultWorkerTimeout.count());
    int crashRetries = 0;
    bool ignoreCollections = false;
    bool watch = false;
    bool buildBeforeRun = true;
    QString configuration = "Debug";
    Theme theme = Theme::System;
    QString language; ///< Empty for the system's.
    QString editorCommand;
    QStringList recentFiles;
    QString openFile;                              ///< What was open at the last exit.
    std::map<QString, QString> expectationFiles;   ///< By what was opened, or by one of its assemblies.
    std::map<QString, QStringList> chosenInstalls; ///< By what was opened: the names in the toolbar.

    /// The chosen install; empty without any.
    Install install() const;
    /// Adds a folder under a name not yet taken, unless it is known already. Returns its name.
    QString addInstall(const QString& name, const QString& folder);
    bool operator==(const Choices&) const = default;
};

/// Keeps the choices in the user's settings file.
class Preferences : public QObject {
    Q_OBJECT
public:
    /// Also adds the install that VINTAGE_STORY names, when it is new.
    explicit Preferences(QObject* parent = nullptr);

    const Choices& operator*() const { return choices_; }
    const Choices* operator->() const { return &choices_; }
    void change(const std::function<void(Choices&)>& edit);
    /// Why the file could not be read or written; empty while all is well.
    const QString& trouble() const { return trouble_; }

signals:
    void changed(const atlas::gui::Choices& before);
    /// After each attempt, whatever came of it.
    void saved();

private:
    Choices choices_;
    std::shared_ptr<Choices> inFile_; ///< What has been saved. Only the ordered lane touches it.
    QString trouble_;
    Job saving_{Job::Lane::Ordered};
};

} // namespace atlas::gui
