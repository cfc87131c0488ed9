#pragma once

#include "gui/widgets/page.h"

class QTreeWidget;

namespace atlas::gui {

class Actions;
class Preferences;

/// What shows while nothing is open.
class WelcomePage : public Page {
    Q_OBJECT
public:
    WelcomePage(Preferences& preferences, const Actions& actions);

signals:
    void fileChosen(const QString& path);

private:
    void listRecent();

    Preferences& preferences_;
    QWidget* recentBox_ = nullptr;
    QTreeWidget* recent_ = nullptr;
};

} // namespace atlas::gui
