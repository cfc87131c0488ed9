#include "gui/widgets/actions.h"

#include "gui/style/icons.h"

#include <QAction>
#include <QWidget>

namespace atlas::gui {

void setActionText(QAction& action, const QString& text) {
    action.setText(text);
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(keys.isEmpty() ? action.iconText() : QString("%1 (%2)").arg(action.iconText(), keys));
}

Actions::Actions(QWidget& window) {
    const auto make = [&](const char* name, const QString& text, const QIcon& picture = {},
                          const QStringList& keys = {}) {
        auto* action = new QAction(picture, {}, &window);
        action->setObjectName(name);
        QList<QKeySequence> sequences;
        for (const QString& key : keys)
            sequences += QKeySequence(key, QKeySequence::PortableText);
        action->setShortcuts(sequences);
        setActionText(*action, text);
        window.addAction(action);
        return action;
    };
    open = make("open", tr("&Open…"), icon("open"), {"Ctrl+O"});
    openFolder = make("openFolder", tr("Open a &folder…"), icon("folder"), {"Ctrl+Shift+O"});
    saveSetup = make("saveSetup", tr("Save as atlas.&json"));
    chooseInstalls = make("chooseInstalls", tr("Choose several installs…"));
    trySample = make("trySample", tr("Try the &sample"));
    close = make("close", tr("&Close"), {}, {"Ctrl+W"});
    reload = make("reload", tr("Re&load"), icon("reload"), {"Ctrl+Shift+R"});
    build = make("build", tr("&Build"), icon("build"), {"Ctrl+Shift+B"});
    compareFiles = make("compareFiles", tr("Co&mpare reports"), icon("compare"));
    exportRun = make("exportRun", tr("&Export the last run as TRX…"), icon("export"), {"Ctrl+S"});
    settings = make("settings", tr("Se&ttings…"), icon("settings"), {"Ctrl+,"});
    quit = make("quit", tr("&Quit"), {}, {"Ctrl+Q"});

    runAll = make("runAll", tr("Run &all"), icon("run", Tone::Good), {"F5", "Ctrl+R, A", "Ctrl+R, V"});
    runSelected =
        make("runSelected", tr("Run &selected"), icon("run-selected"), {"Ctrl+R, T", "Ctrl+Return"});
    runClasses = make("runClasses", tr("Run the selection's &classes"), icon("run-class"), {"Ctrl+R, C"});
    runFailed = make("runFailed", tr("Run &failed"), icon("run-failed"), {"Ctrl+R, F"});
    runAgain = make("runAgain", tr("Repeat the &last run"), icon("run-again"), {"Ctrl+R, L"});
    runUntilFailure = make("runUntilFailure", tr("Run &until failure"), icon("repeat"), {"Ctrl+R, U"});
    runReportFailures = make("runReportFailures", tr("Run the failures of a &report…"));
    runOnInstalls = make("runOnInstalls", tr("Run on &installs…"), icon("installs"), {"Ctrl+R, I"});
    debug = make("debug", tr("&Debug selected"), icon("debug"), {"Ctrl+R, Ctrl+T"});
    stop = make("stop", tr("S&top"), icon("stop", Tone::Bad), {"Shift+F5"});
    watch = make("watch", tr("&Watch: rerun after each change"), icon("watch"), {"Ctrl+R, W"});
    watch->setCheckable(true);
    buildFixture = make("buildFixture", tr("Build a world fi&xture…"), icon("fixture"));
    manageInstalls = make("manageInstalls", tr("&Game installs…"), icon("installs"));

    find = make("find", tr("&Find"), icon("search"), {"Ctrl+F"});
    goToSource = make("goToSource", tr("Go to &source"), icon("source"), {"F12"});
    copyFailure = make("copyFailure", tr("Copy the f&ailure"), icon("copy"), {"Ctrl+Shift+C"});
    copyCommand = make("copyCommand", tr("Copy the atlas &command"), icon("command"), {"Ctrl+Shift+A"});
    copyName = make("copyName", tr("Copy the na&me"));
    nextFailure = make("nextFailure", tr("&Next failure"), {}, {"F8"});
    expandAll = make("expandAll", tr("&Expand all"), icon("expand"));
    collapseAll = make("collapseAll", tr("C&ollapse all"), icon("collapse"));
    shortcuts = make("shortcuts", tr("&Keyboard shortcuts"), {}, {"F1"});
    about = make("about", tr("&About Atlas Explorer"));
}

} // namespace atlas::gui
