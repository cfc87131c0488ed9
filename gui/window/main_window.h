#pragma once

#include "core/project/source_link.h"
#include "gui/session/session.h"
#include "gui/window/actions.h"
#include "gui/window/navigation.h"

#include <QMainWindow>

class QStackedWidget;

namespace atlas::gui {

class Page;
class RunCommands;
class RunStatus;
class SessionNotices;

/// The explorer. Each page is made when it is first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    /// An assembly, a project or a solution, or one or two TRX reports.
    void openPaths(const QStringList& paths);
    /// Opens what was open at the last exit.
    void reopen();
    void trySample();
    Session& session() { return session_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectActions();
    void open(const QString& path, bool thenRun = false);
    void afterEndingRun(const QString& verb, std::function<void()> proceed);
    void chooseProject(const QStringList& projects);
    void openSource(const SourceLocation& recorded);
    void showState();
    void showPage(Navigation::Place place);
    Page* pageAt(Navigation::Place place);
    Page* createPage(Navigation::Place place);

    Preferences& preferences_;
    Session session_;
    Actions actions_;
    Navigation* navigation_;
    SessionNotices* notices_;
    RunStatus* status_;
    RunCommands* commands_;
    QStackedWidget* stack_;
    Page* welcome_ = nullptr;
    std::array<Page*, Navigation::PlaceCount> pages_{};
    bool shownBuildFailure_ = false;
    Job sampleJob_;
};

} // namespace atlas::gui
