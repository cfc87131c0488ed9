#pragma once

#include "gui/widgets/notice.h"
#include "gui/window/main_window.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeView>

/// Waits for a condition, for as long as a loaded machine may need.
#define EVENTUALLY(condition) QVERIFY2(atlas::test::waitFor([&] { return bool(condition); }), #condition)

namespace atlas::test {

bool waitFor(const std::function<bool()>& condition);

/// Forgets the settings and the runs of earlier windows.
void forgetEverything();

/// The real window, on screen, used as a person would.
class Explorer {
public:
    Explorer();
    ~Explorer();

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        auto* found = window->findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("The window has no %s named '%s'.", Widget::staticMetaObject.className(),
                   qPrintable(name));
        return *found;
    }

    gui::Session& session() const { return window->session(); }
    const gui::Tally& tally() const { return session().model.tree().root.tally; }
    /// Adds the install and chooses it.
    void useInstall(const QString& name, const QString& folder);
    /// Opens the file and waits until it can run.
    bool load(const QString& path);
    /// Triggers an action once it is enabled.
    bool trigger(const QString& action) const;
    /// Does something that starts a run, and waits until that has ended and been recorded.
    bool finishRun(const std::function<void()>& start) const;
    bool run(const QString& action) const;
    /// Clicks the visible button with this text, in the window or a dialog.
    bool click(const QString& text) const;
    /// Answers the file dialog that is open.
    bool chooseFile(const QString& path) const;
    /// Puts a QAbstractItemModelTester on every model and proxy that the window's views use.
    void testModels() const;

    /// The node whose full name ends so.
    const gui::Node* node(const QString& ending) const;
    gui::State state(const QString& ending) const;
    /// What its cells say, by install.
    QStringList results(const QString& ending) const;
    void select(const QString& ending) const;
    QString text(const QString& name) const;
    /// A banner's text; empty unless it shows.
    QString notice(const QString& subject) const;

    gui::Preferences preferences;
    std::unique_ptr<gui::MainWindow> window;
};

/// The text of each row that a view shows, expanded or not, with its columns joined by " | ".
QStringList rowsOf(const QTreeView& view, const QModelIndex& parent = {});

/// The visible controls that a screen reader could not name.
QStringList unnamedControls(const QWidget& window);

} // namespace atlas::test
