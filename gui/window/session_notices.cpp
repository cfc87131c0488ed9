#include "gui/window/session_notices.h"

#include "gui/session/session.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace atlas::gui {

SessionNotices::SessionNotices(const Session& session, const Actions& actions, const Navigation& navigation)
    : session_(session), actions_(actions), navigation_(navigation) {
    const Workspace& workspace = session.workspace();
    connect(&session, &Session::problem, this, &SessionNotices::showProblem);
    connect(&session, &Session::installNeeded, this,
            [this] { askForInstall(tr("These scenarios need a game install")); });
    connect(&workspace, &Workspace::loaded, this, [this] {
        if (!session_.workspace().lastBuildFailed())
            withdraw("build");
    });
    connect(&session, &Session::reloaded, this, &SessionNotices::onLoaded);
    connect(&session, &Session::parityChanged, this, [this] {
        if (const QString& error = session_.sideBySide().expectationsError(); error.isEmpty())
            withdraw("expectations");
        else
            post("expectations", Message::error(tr("The known divergences cannot be read"), error));
    });
    connect(&workspace, &Workspace::buildFailed, this, [this](const QString& errors) {
        Message message =
            Message::error(tr("The build failed"), {},
                           {Remedy::of(navigation_.actionOf(Navigation::Output), tr("Show the output"))});
        message.text = errors.section('\n', 0, 0);
        post("build", message);
        navigation_.actionOf(Navigation::Output)->trigger();
    });
    connect(&workspace, &Workspace::phaseChanged, this, [this] {
        if (session_.workspace().phase() == Workspace::Phase::Building)
            withdraw("build");
        if (session_.workspace().phase() != Workspace::Phase::Closed)
            return;
        for (const char* subject : {"build", "setup", "install", "problem", "run", "debugger"})
            withdraw(subject);
    });
    connect(&session, &Session::runStarted, this, [this] {
        for (const char* subject : {"install", "problem", "run"})
            withdraw(subject);
    });
    connect(&session, &Session::runFinished, this, [this](const std::shared_ptr<const RunState>& result) {
        withdraw("debugger");
        if (const auto noStart = result->problem(Cause::CouldNotStart))
            showProblem(tr("The run could not start"), *noStart);
        else if (result->counts().total() == 0 && !result->problem(Cause::Stopped))
            showProblem(tr("Nothing ran"),
                        tr("The scenarios that were asked for are no longer in the assembly."));
    });
    connect(&session, &Session::runReported, this, [this](const std::vector<RunEvent>& events) {
        for (const RunEvent& event : events)
            onEvent(event);
    });
    connect(&session.preferences, &Preferences::saved, this, &SessionNotices::showSettingsTrouble);
    showSettingsTrouble();
}

void SessionNotices::showProblem(const QString& title, const QString& cause) {
    post("problem", Message::error(title, cause));
}

void SessionNotices::askForInstall(const QString& title) {
    post("install", {"warning",
                     Tone::Warning,
                     title,
                     tr("Add the folder that holds VintagestoryLib.dll."),
                     {{actions_.manageInstalls->iconText(), [this] {
                           withdraw("install");
                           actions_.manageInstalls->trigger();
                       }}}});
}

void SessionNotices::showSettingsTrouble() {
    if (const QString& trouble = session_.preferences.trouble(); trouble.isEmpty())
        withdraw("settings");
    else
        post("settings", Message::error(tr("The settings are not being saved"), trouble));
}

void SessionNotices::onLoaded() {
    withdraw("install");
    withdraw("setup");
    const std::vector<SetupProblem> problems = session_.workspace().setupProblems();
    const auto lacksInstall = [](const LoadedTarget& loaded) {
        return loaded.target.install.isEmpty() && loaded.target.suite->hasHarness;
    };
    if (std::ranges::any_of(session_.workspace().targets(), lacksInstall)) {
        askForInstall(tr("These scenarios need a game install"));
    } else if (!problems.empty()) {
        post("setup", {"warning",
                       Tone::Warning,
                       tr("%Ln setup problem(s)", nullptr, int(problems.size())),
                       Wording::sentence(problems.front().message),
                       {Remedy::of(navigation_.actionOf(Navigation::Setup), tr("Show the setup"))}});
    }
}

void SessionNotices::onEvent(const RunEvent& event) {
    if (const auto* waiting = std::get_if<WaitingForDebugger>(&event)) {
        const QString id = QString::number(waiting->processId);
        post("debugger",
             {"debug",
              Tone::Accent,
              tr("Waiting for a debugger"),
              tr("Attach your .NET debugger to process %1. The run goes on by itself, without a timeout.")
                  .arg(id),
              {{tr("Copy the process id"), [id] { QApplication::clipboard()->setText(id); }}}});
    } else if (std::holds_alternative<TestStarted>(event)) {
        if (session_.request().debug)
            withdraw("debugger");
    } else if (const auto* notice = std::get_if<Notice>(&event)) {
        post("run", {"info", Tone::Accent, {}, Wording::sentence(notice->text)});
    } else if (const auto* error = std::get_if<RunnerError>(&event)) {
        showProblem(tr("A failure outside any scenario"), error->failure.message);
    } else if (const auto* ended = std::get_if<ClassFinished>(&event);
               ended != nullptr && ended->end.retried) {
        post("run", {"crashed", Tone::Warning,
                     tr("%1 crashed and is retried").arg(shortClassName(ended->id.className)),
                     ended->end.death->details});
    }
}

} // namespace atlas::gui
