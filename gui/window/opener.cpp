#include "gui/window/opener.h"

#include "core/base/files.h"
#include "core/base/product.h"
#include "core/staging/sample.h"
#include "gui/session/session.h"
#include "gui/widgets/prompts.h"
#include "gui/window/session_notices.h"

#include <QDir>

namespace atlas::gui {
namespace {

/// Earlier versions added the sample's stand-in servers to the user's list. A real suite needs the game.
void leaveTheStandIns(Choices& choices) {
    const auto isGame = [](const Install& install) {
        return !install.folder.startsWith(userDataFolder() + "/sample/");
    };
    if (const auto game = std::ranges::find_if(choices.installs, isGame);
        !isGame(choices.install()) && game != choices.installs.end())
        choices.installName = game->name;
}

} // namespace

Opener::Opener(QWidget& window, Session& session, SessionNotices& notices)
    : window_(window), session_(session), notices_(notices) {}

void Opener::open(const QString& path, bool thenRun) {
    afterEndingRun(tr("Stop and open"), [this, file = absolutePath(path), thenRun] {
        constexpr int mostRecentFiles = 8;
        sampleJob_.cancel();
        session_.close();
        session_.preferences.change([&file](Choices& choices) {
            choices.openFile = file;
            if (!file.startsWith(userDataFolder() + '/'))
                leaveTheStandIns(choices);
            choices.recentFiles.removeAll(file);
            if (QFileInfo::exists(file))
                choices.recentFiles = (QStringList{file} + choices.recentFiles).mid(0, mostRecentFiles);
        });
        session_.open(file, thenRun);
        emit switched();
    });
}

void Opener::reopen() {
    if (QFileInfo::exists(session_.preferences->openFile))
        open(session_.preferences->openFile);
}

void Opener::trySample() {
    afterEndingRun(tr("Stop and open"), [this] {
        session_.close();
        emit switched();
        emit progress(tr("Preparing the sample…"));
        sampleJob_.start([] { return prepareSample(); },
                         [this](const Expected<Sample>& sample) {
                             emit progress({});
                             if (sample)
                                 openSample(*sample);
                             else
                                 notices_.showProblem(tr("The sample could not be prepared"),
                                                      sample.error().message);
                         });
    });
}

void Opener::openSample(const Sample& sample) {
    session_.preferences.change([&sample](Choices& choices) {
        // Its atlas.json names the stand-in servers, which are all that it runs on.
        choices.chosenInstalls[sample.assembly] = {sample.installs.front().name};
    });
    open(sample.assembly, true);
    if (!sample.editsMovedTo.isEmpty())
        notices_.post("sample", {"info", Tone::Accent, tr("The sample was renewed"),
                                 tr("Your edited copy is now in %1.").arg(sample.editsMovedTo)});
}

void Opener::close() {
    afterEndingRun(tr("Stop and close"), [this] {
        session_.close();
        session_.preferences.change([](Choices& choices) { choices.openFile.clear(); });
        emit switched();
    });
}

void Opener::afterEndingRun(const QString& verb, std::function<void()> proceed) {
    if (!session_.isRunning())
        return proceed();
    Prompts::confirm(&window_, tr("A run is under way."),
                     tr("Its servers will be ended. Only the tree keeps what it has reported."), verb,
                     [this, proceed = std::move(proceed)] {
                         session_.close();
                         proceed();
                     });
}

} // namespace atlas::gui
