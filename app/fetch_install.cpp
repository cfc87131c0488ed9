#include "app/fetch_install.h"

#include "app/terminal.h"
#include "app/until_stopped.h"
#include "core/base/text.h"
#include "core/installs/cache.h"
#include "core/installs/install_fetch.h"

namespace atlas {
namespace {

/// On a terminal, one line that is redrawn and finally erased. Elsewhere, a line for each stage.
class FetchDisplay {
public:
    FetchDisplay(QString version, Console& console) : version_(std::move(version)), console_(console) {}
    ~FetchDisplay() {
        if (width_ > 0)
            console_.printError('\r' + QString(width_, ' ') + '\r');
    }

    void show(const FetchProgress& progress) {
        const bool isNewStage = std::exchange(stage_, progress.stage) != progress.stage;
        const QString text = QString("Game server %1: %2").arg(version_, describe(progress));
        if (live_) {
            const QString line = text.left(terminalWidth() - 1).leftJustified(width_);
            width_ = line.size();
            console_.printError('\r' + line);
        } else if (isNewStage) {
            console_.printError(text + '\n');
        }
    }

private:
    QString describe(const FetchProgress& progress) const {
        const auto megabytes = [](qint64 bytes) { return formatDecimal(double(bytes) / 1e6, 1) + " MB"; };
        const bool sized = progress.total > 0;
        const QString percent =
            live_ && sized ? QString(", %1%").arg(100 * progress.done / progress.total) : "";
        switch (progress.stage) {
        case FetchProgress::Stage::Waiting:
            return "waiting for another atlas to fetch it";
        case FetchProgress::Stage::Catalog:
            return "reading the catalog";
        case FetchProgress::Stage::Downloading:
            if (sized)
                return "downloading " + megabytes(progress.total) + percent;
            return live_ ? "downloading, " + megabytes(progress.done) : "downloading";
        case FetchProgress::Stage::Unpacking:
            return "unpacking" + percent;
        }
        return {};
    }

    QString version_;
    Console& console_;
    bool live_ = stderrIsTerminal();
    qsizetype width_ = 0;
    std::optional<FetchProgress::Stage> stage_;
};

} // namespace

Expected<QString> fetchInstall(const QString& version, Console& console) {
    if (const auto folder = cachedInstall(version))
        return *folder;
    FetchDisplay display(version, console);
    const InstallFetch fetch(version);
    QObject::connect(&fetch, &InstallFetch::progressed, [&](const FetchProgress& now) { display.show(now); });
    return untilFinishedOrStopped(fetch, &InstallFetch::finished);
}

} // namespace atlas
