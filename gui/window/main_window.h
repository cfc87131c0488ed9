#pragma once

#include "core/project/source_link.h"
#include "gui/session/session.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/exporter.h"
#include "gui/widgets/text_view.h"
#include "gui/window/navigation.h"
#include "gui/window/opener.h"

#include <QMainWindow>

class QStackedWidget;

namespace atlas::gui {

class Page;
class RunCommands;
class RunStatus;
class SessionNotices;

/// The explorer. Each page is made when it is first shown.
class MainWindow : public QMainWindow, public SourceFinder {
    Q_OBJECT
public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    /// What Session::open() takes, or one or two TRX reports.
    void openPaths(const QStringList& paths);
    bool hasSource(const QString& recorded) const override;

    Opener& opener() { return opener_; }
    Session& session() { return session_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectActions();
    void openSource(const SourceLocation& recorded);
    void saveSetup();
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
    Exporter exporter_;
    Opener opener_;
    RunCommands* commands_;
    QStackedWidget* stack_;
    Page* welcome_ = nullptr;
    std::array<Page*, Navigation::PlaceCount> pages_{};
    Job savingSetup_;
    bool shownBuildFailure_ = false;
};

} // namespace atlas::gui
