#pragma once

#include <QObject>

class QAction;
class QKeySequence;
class QWidget;

namespace atlas::gui {

/// Every command of the window, with its text, icon and keys. Menus, toolbars and pages share them.
class Actions : public QObject {
    Q_OBJECT
public:
    explicit Actions(QWidget& window);

    QAction *open, *trySample, *close, *reload, *build, *compareFiles, *exportRun, *settings, *quit;
    QAction *runAll, *runSelected, *runClasses, *runFailed, *runAgain, *runUntilFailure, *runReportFailures;
    QAction *runOnInstalls, *debug, *stop, *watch, *buildFixture, *manageInstalls;
    QAction *find, *goToSource, *copyFailure, *copyCommand, *copyName, *nextFailure, *expandAll, *collapseAll;
    QAction *openFolder, *saveSetup, *chooseInstalls;
    QAction *shortcuts, *about;
};

/// Sets an action's text, and a tool tip that adds its keys.
void setActionText(QAction& action, const QString& text);

} // namespace atlas::gui
