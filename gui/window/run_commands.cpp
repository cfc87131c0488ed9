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
    on(actions.build, [this] { session_.workspace.build(); });
    on(actions.reload, [this] { session_.workspace.refresh(true); });
    on(actions.watch,
       [this] { session_.preferences.change([](Choices& choices) { choices.watch = !choices.watch; }); });
    on(actions.runOnInstalls, [this] { runOnInstalls(); });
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
    const Workspace& workspace = session_.workspace;
    const ScenarioTree& tree = session_.model.tree();
    const bool canRun = session_.canRun();
    const bool idle = !session_.isRunning() && !workspace.isBusy();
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
    a.stop->setEnabled(session_.isRunning() || workspace.phase() == Workspace::Phase::Building);
    a.build->setEnabled(idle && !workspace.project().isEmpty());
    a.reload->setEnabled(idle && !workspace.path().isEmpty());
    a.close->setEnabled(!workspace.path().isEmpty());
    a.exportRun->setEnabled(!session_.runner.isRunning() &&
                            (session_.result() || !session_.earlierRuns().empty()));
    a.watch->setChecked(session_.preferences->watch);
    setActionText(*a.stop, session_.runner.isStopping() ? tr("Force s&top") : tr("S&top"));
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

void RunCommands::run(const Picks& picks, RunRequest request) {
    request.selection = selectionOf(session_.model.tree(), picks);
    session_.run(std::move(request));
}

void RunCommands::runReportFailures(const QString& report) {
    reading_.start([report] { return readRerun({report}); },
                   [this](Expected<Rerun> failures) {
                       if (failures && !failures->failures.empty())
                           return session_.run({.selection = {.rerun = std::move(*failures)}});
                       emit problem(tr("Nothing to run"), failures ? tr("No scenario failed in that report.")
                                                                   : failures.error().message);
                   });
}

void RunCommands::runOnInstalls() {
    if (session_.preferences->installs.size() < 2) {
        emit tooFewInstalls();
        return;
    }
    const QString assembly = session_.workspace.assembly();
    auto files = session_.preferences->expectationFiles;
    auto* dialog = new RunOnInstallsDialog(&window_, session_.preferences->installs, files[assembly],
                                           int(shown().size()), int(selected().size()));
    connect(dialog, &QDialog::accepted, this, [this, dialog, assembly] {
        const QString file = dialog->expectationsFile();
        session_.preferences.change([&](Choices& choices) { choices.expectationFiles[assembly] = file; });
        emit pageWanted(Navigation::Compare);
        run(dialog->takesOnlyTheSelection() ? selected() : shown(),
            {.installs = dialog->installs(), .expectationsFile = file});
    });
    dialog->open();
}

void RunCommands::exportRun() {
    QList<Export> files;
    const auto add = [&](const QString& install, const std::function<Status(const QString&)>& write) {
        files += Export{tr("Export the run on %1").arg(install),
                        QFileInfo(session_.workspace.assembly()).completeBaseName() + '-' + install + ".trx",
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
