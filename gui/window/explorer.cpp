#include "gui/window/explorer.h"

#include "core/process/stop_signals.h"
#include "gui/style/icons.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace atlas::gui {
namespace {

void installLanguage(const QString& chosen) {
    const QStringList wanted = chosen.isEmpty() ? QLocale().uiLanguages() : QStringList{chosen};
    const auto install = [](const QString& file, const QString& folder) {
        auto translator = std::make_unique<QTranslator>(qApp);
        return translator->load(file, folder) && QApplication::installTranslator(translator.release());
    };
    // English has a file too, for its plurals.
    for (const QString& name : wanted + QStringList{"en"}) {
        const QString language = name.section('-', 0, 0);
        if (install("atlas_" + language, ":/translations")) {
            if (language != "en")
                install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace

void prepareApplication(const Choices& choices) {
    QApplication::setApplicationDisplayName("Atlas Explorer");
    QApplication::setDesktopFileName("atlas-explorer");
    installLanguage(choices.language);
    applyTheme(choices.theme);
}

int runExplorer(const QStringList& paths, bool sample) {
    int exitCode = 0;
    const StopSignals stopSignals([](StopSignal signal) { QApplication::exit(int(signal)); });
    {
        Preferences preferences;
        prepareApplication(*preferences);
        QApplication::setWindowIcon(icon("atlas-explorer"));
        MainWindow window(preferences);
        if (sample)
            window.opener().trySample();
        else if (paths.isEmpty())
            window.opener().reopen();
        else
            window.openPaths(paths);
        window.show();
        exitCode = QApplication::exec();
    }
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    Job::waitForAll();
    return exitCode;
}

} // namespace atlas::gui
