// fetch-game VERSION
//
// Puts a game server into the cache, for InstallFetch. Each line of stdout is a JSON object: progress, or the
// error that ends it. It may be killed at any moment, and ends by itself when its stdin closes.

#include "core/installs/fetcher/fetcher.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <clocale>
#include <csignal>
#include <cstdio>
#include <optional>
#include <thread>

using namespace atlas;

namespace {

void report(const QJsonObject& line) {
    std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

void endWithParent() {
    while (std::getchar() != EOF) {
    }
    std::_Exit(EXIT_FAILURE);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_CTYPE, "C.UTF-8"); // Libarchive loses the names that the locale cannot spell.
    std::signal(SIGINT, SIG_IGN);        // Ctrl+C reaches the parent too, which decides what it means.
    std::thread(endWithParent).detach();

    std::optional<FetchProgress::Stage> stage;
    QDeadlineTimer pause;
    const Status fetched =
        fetchIntoCache(QCoreApplication::arguments().value(1), [&](const FetchProgress& now) {
            if (std::exchange(stage, now.stage) == now.stage && !pause.hasExpired())
                return;
            pause.setRemainingTime(100);
            report({{"stage", int(now.stage)}, {"done", now.done}, {"total", now.total}});
        });
    if (!fetched)
        report({{"error", fetched.error().message}});
    // An ordinary exit could wait for the thread that is reading stdin.
    std::_Exit(fetched ? EXIT_SUCCESS : EXIT_FAILURE);
}
