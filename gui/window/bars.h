#pragma once

#include <QObject>

class QMainWindow;
class QMenu;
class QToolBar;

namespace atlas::gui {

class Actions;
class Navigation;
class Preferences;

/// Fills a window's menu bar and toolbar.
class Bars : public QObject {
    Q_OBJECT
public:
    Bars(QMainWindow& window, const Actions& actions, const Navigation& navigation, Preferences& preferences);

signals:
    void fileChosen(const QString& path);

private:
    void addMenus(QMainWindow& window, const Navigation& navigation);
    void addToolBar(QMainWindow& window);
    void addChoices(QToolBar& bar);
    void fillRecent(QMenu& menu);
    void fillThemes(QMenu& menu);

    const Actions& actions_;
    Preferences& preferences_;
};

} // namespace atlas::gui
