#include "app/command_line.h"
#include "app/console.h"
#include "core/base/product.h"
#include "gui/window/explorer.h"

#include <QApplication>

#include <cstdlib>

namespace {

constexpr int usageExitCode = 2;

constexpr auto explorerUsage =
    "Usage: atlas-explorer [FOLDER | SOLUTION | PROJECT | ASSEMBLY | BASELINE.trx CANDIDATE.trx]\n"
    "       atlas-explorer --sample\n"
    "       atlas-explorer --headless COMMAND [ARGUMENTS]\n"
    "Browses, runs and compares the scenarios of Vintage Story mods and server forks.\n\n"
    "  --sample     Open the sample suite and run it on its stand-in server.\n"
    "  --headless   Be the atlas command line, which needs no display. See 'atlas-explorer --headless "
    "--help'.\n"
    "  -h, --help   Print this help.\n"
    "  --version    Print the version.\n\n"
    "Without arguments it reopens what was open last. VINTAGE_STORY adds a game install to the list.\n";

int refuse(const QString& cause) {
    atlas::Console().complain(cause);
    return usageExitCode;
}

int answer(const QString& text) {
    atlas::Console console;
    console.print(text);
    return console.flush() ? 0 : 1;
}

/// Qt aborts when it finds no display, with advice to reinstall the application.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    static QString firstWarning;
    if (type == QtWarningMsg && firstWarning.isEmpty())
        firstWarning = " (" + message.trimmed() + ')';
    if (type == QtFatalMsg) {
        std::_Exit(refuse("there is no display to open the window on" + firstWarning +
                          ". Without one, use the command line: 'atlas-explorer --headless --help'."));
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    if (!words.empty() && words.front() == "--headless") {
        const QCoreApplication application(argc, argv);
        return atlas::runCommandLine(QCoreApplication::arguments().mid(2));
    }
    const auto has = [&words](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (has("--help") || has("-h"))
        return answer(explorerUsage);
    if (has("--version"))
        return answer(atlas::productVersion() + '\n');

    qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QStringList paths = QApplication::arguments().mid(1);
    const bool sample = paths.removeAll("--sample") > 0;
    for (const QString& path : std::as_const(paths)) {
        if (path.startsWith('-'))
            return refuse(QString("unknown option '%1'. See 'atlas-explorer --help'.").arg(path));
    }
    if (paths.size() > (sample ? 0 : 2))
        return refuse("too many paths. Commands need --headless first; see 'atlas-explorer --help'.");
    return atlas::gui::runExplorer(paths, sample);
}
