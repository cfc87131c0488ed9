#include "gui/window/run_commands.h"

#include "core/base/files.h"
#include "core/select/rerun.h"
#include "core/state/run_reports.h"
#include "core/trx/trx_writer.h"
#include "gui/dialogs/fixture_dialog.h"
#include "gui/dialogs/run_on_installs_dialog.h"
#include "gui/session/session.h"
#include "gui/tree/scenarios_page.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/exporter.h"
#include "gui/widgets/prompts.h"

#include <QAction>
#include <QFileInfo>

namespace atlas::gui {

RunCommands::RunCommands(QWidget& window, Session& session, const Actions& actions, Exporter& exporter)
    : QObject(&window), window_(window), session_(session), actions_(actions), exporter_(exporter) {
    const auto on = [this](QAction* action, std::function<void()> command) {
        connect(action, &QAction::triggered, this, std::move(command));
    };
    on(actions.runAll, [this] { run(shown(), {}); });
    on(actions.runSelected, [this] { run(selected(), {}); });
    on(actions.runClasses, [this] { run(wholeClasses(session_.model.tree(), selected()), {}); });
    on(actions.runFailed, [this] { run(failedScenarios(session_.model.tree()), {}); });
    on(actions.runAgain, [this] { session_.run(session_.repeatable().value_or(RunRequest())); });
    on(actions.runUntilFailure,
       [this] { run(selected().empty() ? shown() : selected(), {.untilFailure = true}); });
    on(actions.debug, [this] { run(selected(), {.debug = true}); });
    on(actions.stop, [this] { session_.stop(); });
    on(actions.build, [this] { session_.build(); });
    on(actions.reload, [this] { session_.reload(); });
    on(actions.watch,
       [this] { session_.preferences.change([](Choices& choices) { choices.watch = !choices.watch; }); });
    on(actions.runOnInstalls, [this] { askForInstalls(true); });
    on(actions.chooseInstalls, [this] { askForInstalls(false); });
    on(actions.exportRun, [this] { exportRun(); });
    on(actions.runReportFailures, [this] {
        Prompts::openReport(&window_, actions_.runReportFailures->iconText(),
                            [this](const QString& report) { runReportFailures(report); });
    });
    on(actions.buildFixture, [this] {
        const Picks picks = selected();
        (new FixtureDialog(&window_, session_, picks.empty() ? -1 : picks.front()))->open();
    });
    connect(&session, &Session::stateChanged, this, &RunCommands::update);
    connect(&session.preferences, &Preferences::changed, this, &RunCommands::update);
    connect(&session.model, &ScenarioModel::updated, this, &RunCommands::update);
    for (QAction* action : {actions.goToSource, actions.copyFailure, actions.copyName})
        action->setEnabled(false);
    update();
}

void RunCommands::useSelectionOf(const ScenariosPage& page) {
    page_ = &page;
    connect(&page, &ScenariosPage::selectionChanged, this, &RunCommands::update);
}

void RunCommands::update() {
    const Actions& a = actions_;
    const Workspace& workspace = session_.workspace();
    const ScenarioTree& tree = session_.model.tree();
    const bool canRun = session_.canRun();
    const bool idle = session_.phase() == Session::Phase::Idle;
    const bool any = !tree.scenarios.empty();
    const bool filtered = any && session_.model.filter().isActive();
    const bool failures = tree.root.tally.count(StateGroup::Failed) > 0;
    const auto enable = [](const QList<QAction*>& actions, bool enabled) {
        for (QAction* action : actions)
            action->setEnabled(enabled);
    };
    enable({a.runAll, a.runUntilFailure}, canRun && (!filtered || tree.root.tally.shown > 0));
    enable({a.runSelected, a.runClasses, a.debug}, canRun && page_ != nullptr && page_->hasSelection());
    enable({a.runReportFailures, a.runOnInstalls, a.buildFixture}, canRun && any);
    enable({a.copyCommand, a.expandAll, a.collapseAll}, any);
    a.runFailed->setEnabled(canRun && failures);
    a.nextFailure->setEnabled(failures);
    a.runAgain->setEnabled(canRun && session_.repeatable());
    a.stop->setEnabled(session_.isRunning() || workspace.isCancellable());
    a.build->setEnabled(idle && workspace.canBuild());
    a.saveSetup->setEnabled(idle && !workspace.repository().root.isEmpty());
    a.reload->setEnabled(idle);
    a.close->setEnabled(!workspace.path().isEmpty());
    a.exportRun->setEnabled(!session_.isRunning() && (session_.result() || !session_.earlierRuns().empty()));
    a.watch->setChecked(session_.preferences->watch);
    setActionText(*a.stop, session_.phase() == Session::Phase::Stopping ? tr("Force s&top") : tr("S&top"));
    if (!session_.isRunning() || !filtered)
        setActionText(*a.runAll,
                      filtered ? tr("Run %Ln &visible", nullptr, int(shown().size())) : tr("Run &all"));
}

Picks RunCommands::shown() const {
    return shownScenarios(session_.model.tree(), {&session_.model.tree().root});
}

Picks RunCommands::selected() const {
    return page_ != nullptr ? page_->selection() : Picks();
}

void RunCommands::run(const Picks& picks, RunRequest request, const QStringList& installs) {
    request.picks = namesOf(session_.model.tree(), picks);
    session_.run(std::move(request), installs);
}

void RunCommands::runReportFailures(const QString& report) {
    reading_.start([report] { return readRerun({report}); },
                   [this](Expected<Rerun> failures) {
                       if (failures && !failures->failures.empty())
                           return session_.rerun(*failures);
                       emit problem(tr("Nothing to run"), failures ? tr("No scenario failed in that report.")
                                                                   : failures.error().message);
                   });
}

void RunCommands::askForInstalls(bool thenRun) {
    const std::vector<NamedInstall> known = session_.workspace().knownInstalls();
    if (known.size() < 2) {
        emit tooFewInstalls();
        return;
    }
    auto* dialog =
        new RunOnInstallsDialog(&window_, known, session_.installNames(), session_.expectationsFile(),
                                thenRun ? int(shown().size()) : 0, int(selected().size()));
    connect(dialog, &QDialog::accepted, this, [this, dialog, thenRun] {
        if (const auto expectations = readExpectations(dialog->expectationsFile()); !expectations) {
            emit problem(tr("The known divergences cannot be read"), expectations.error().message);
            return;
        }
        session_.useExpectations(dialog->expectationsFile());
        if (thenRun) {
            emit pageWanted(Navigation::Compare);
            run(dialog->takesOnlyTheSelection() ? selected() : shown(), {}, dialog->installs());
        }
        session_.chooseInstalls(dialog->installs());
    });
    dialog->open();
}

void RunCommands::exportRun() {
    QList<Export> files;
    const auto add = [&](const QString& install, const std::function<Status(const QString&)>& write) {
        files += Export{tr("Export the run on %1").arg(install),
                        QFileInfo(session_.name()).completeBaseName() + '-' + install + ".trx",
                        Prompts::reportFilter(), write};
    };
    // The archive's newest is an earlier run if this one could not be recorded.
    if (const auto result = session_.result()) {
        for (int target = 0; target < result->installNames().size(); ++target)
            add(result->installNames()[target],
                [result, target](const QString& path) { return writeTrx(reportOf(*result, target), path); });
    } else {
        const ArchivedRun& last = session_.earlierRuns().front();
        add(last.install, std::bind_front(copyFile, last.file));
    }
    exporter_.offer(files);
}

} // namespace atlas::gui
