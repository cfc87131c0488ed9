#pragma once

#include <QObject>

class QComboBox;
class QMainWindow;
class QMenu;
class QToolBar;

namespace atlas::gui {

class Actions;
class Navigation;
class Preferences;
class Session;

/// Fills a window's menu bar and toolbar.
class Bars : public QObject {
    Q_OBJECT
public:
    Bars(QMainWindow& window, const Actions& actions, const Navigation& navigation, Session& session);

signals:
    void fileChosen(const QString& path);

protected:
    bool eventFilter(QObject* toolBar, QEvent* event) override;

private:
    void addMenus(QMainWindow& window, const Navigation& navigation);
    void addToolBar(QMainWindow& window);
    void addChoices(QToolBar& bar);
    QComboBox* createInstallChoice();
    void fillRecent(QMenu& menu);
    void fillThemes(QMenu& menu);

    const Actions& actions_;
    Session& session_;
    Preferences& preferences_;
    int widthWithTexts_ = 0;
    bool showsTexts_ = true;
};

} // namespace atlas::gui
