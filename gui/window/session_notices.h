#pragma once

#include "core/state/events.h"
#include "gui/widgets/notice.h"
#include "gui/window/navigation.h"

namespace atlas::gui {

class Actions;
class Session;

/// The banners above the pages: what went wrong in the session, or waits for the user, and the remedy.
class SessionNotices : public Notices {
    Q_OBJECT
public:
    SessionNotices(const Session& session, const Actions& actions, const Navigation& navigation);

    void showProblem(const QString& title, const QString& cause);
    void askForInstall(const QString& title);

private:
    void showSettingsTrouble();
    void onLoaded();
    void onEvent(const RunEvent& event);

    const Session& session_;
    const Actions& actions_;
    const Navigation& navigation_;
};

} // namespace atlas::gui
