#pragma once

#include "core/background/job.h"
#include "gui/results/picks.h"
#include "gui/window/navigation.h"

namespace atlas::gui {

class Actions;
class Exporter;
class ScenariosPage;
class Session;
struct RunRequest;

/// Turns the actions that run or build into requests, and keeps them enabled only when they apply.
class RunCommands : public QObject {
    Q_OBJECT
public:
    RunCommands(QWidget& window, Session& session, const Actions& actions, Exporter& exporter);

    /// The page whose selection the commands take, once there is one.
    void useSelectionOf(const ScenariosPage& page);

signals:
    void pageWanted(atlas::gui::Navigation::Place place);
    void problem(const QString& title, const QString& cause);
    void tooFewInstalls();

private:
    void update();
    Picks shown() const;
    Picks selected() const;
    void run(const Picks& picks, RunRequest request, const QStringList& installs = {});
    void runReportFailures(const QString& report);
    /// Asks for several installs, chooses them, and with `thenRun` runs on them.
    void askForInstalls(bool thenRun);
    void exportRun();

    QWidget& window_;
    Session& session_;
    const Actions& actions_;
    Exporter& exporter_;
    const ScenariosPage* page_ = nullptr;
    Job reading_;
};

} // namespace atlas::gui
