#pragma once

#include "gui/widgets/page.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace atlas {
struct Setup;
struct ClassSetup;
} // namespace atlas

namespace atlas::gui {

class Actions;
class Banner;
class Placeholder;
class Session;
class TextView;

/// What `atlas check` finds: the install, the runtime, and each class's mods, save and data files.
class SetupPage : public Page {
    Q_OBJECT
public:
    SetupPage(const Session& session, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listEnvironment(const Setup& setup, const QString& install);
    void listClass(const ClassSetup& described, bool hasProblem);

    const Session& session_;
    const Actions& actions_;
    Banner* verdict_;
    TextView* problems_;
    QTreeWidget* tree_;
    Placeholder* placeholder_;
};

} // namespace atlas::gui
