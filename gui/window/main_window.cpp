#include "gui/window/main_window.h"

#include "core/project/editor.h"
#include "core/repository/settings_writer.h"
#include "gui/compare/compare_page.h"
#include "gui/details/output_page.h"
#include "gui/dialogs/help_dialogs.h"
#include "gui/dialogs/installs_dialog.h"
#include "gui/dialogs/settings_dialog.h"
#include "gui/history/history_page.h"
#include "gui/settings/layout.h"
#include "gui/setup/setup_page.h"
#include "gui/timing/timing_page.h"
#include "gui/tree/scenarios_page.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/prompts.h"
#include "gui/window/bars.h"
#include "gui/window/run_commands.h"
#include "gui/window/run_status.h"
#include "gui/window/session_notices.h"
#include "gui/window/welcome_page.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace atlas::gui {
namespace {

QStringList droppedFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files += url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : preferences_(preferences), session_(preferences), actions_(*this), navigation_(new Navigation(*this)),
      notices_(new SessionNotices(session_, actions_, *navigation_)), status_(new RunStatus(session_)),
      exporter_(*this), opener_(*this, session_, *notices_),
      commands_(new RunCommands(*this, session_, actions_, exporter_)), stack_(new QStackedWidget) {
    connect(new Bars(*this, actions_, *navigation_, session_), &Bars::fileChosen, this,
            [this](const QString& path) { opener_.open(path); });
    setCentralWidget(boxed(row({navigation_, hairline(Qt::Vertical), boxed(column({notices_, stack_}))}, 0)));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(status_, 1);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    connectActions();
    connect(navigation_, &Navigation::chosen, this, &MainWindow::showPage);
    connect(commands_, &RunCommands::pageWanted, this, &MainWindow::showPage);
    connect(commands_, &RunCommands::problem, notices_, &SessionNotices::showProblem);
    connect(&exporter_, &Exporter::problem, notices_, &SessionNotices::showProblem);
    connect(&exporter_, &Exporter::exported, status_, &RunStatus::flash);
    connect(&opener_, &Opener::progress, status_, &RunStatus::flash);
    connect(&opener_, &Opener::switched, this, [this] { showPage(Navigation::Scenarios); });
    connect(commands_, &RunCommands::tooFewInstalls, this,
            [this] { notices_->askForInstall(tr("This needs two installs or more")); });
    connect(&session_, &Session::stateChanged, this, &MainWindow::showState);
    connect(&session_.model, &ScenarioModel::updated, this, &MainWindow::showState);
    connect(&session_, &Session::runStarted, this, [this] {
        // A failed build led to its output; a run that follows the fix leads back.
        if (stack_->currentWidget() == pages_[Navigation::Output] && std::exchange(shownBuildFailure_, false))
            showPage(Navigation::Scenarios);
    });
    connect(&session_.workspace(), &Workspace::buildFailed, this, [this] { shownBuildFailure_ = true; });
    connect(&preferences, &Preferences::changed, this, [this](const Choices& before) {
        if (before.theme != preferences_->theme)
            applyTheme(preferences_->theme);
    });
    if (!restoreGeometry(savedLayout("window")))
        resize(QSize(1200, 700).boundedTo(screen()->availableSize() * 0.95));
    showPage(Navigation::Scenarios);
    showState();
}

MainWindow::~MainWindow() {
    if (const auto* page = static_cast<ScenariosPage*>(pages_[Navigation::Scenarios]))
        page->saveView();
    // Our children refer to our members, which would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete status_;
    delete commands_;
    disconnect(&session_, nullptr, this, nullptr);
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, std::function<void()> command) {
        connect(action, &QAction::triggered, this, std::move(command));
    };
    on(actions_.open, [this] {
        Prompts::openFile(this, actions_.open->iconText(),
                          tr("Assemblies, projects and reports") +
                              " (*.dll *.csproj *.slnx *.sln *.slnf atlas.json *.trx)",
                          [this](const QString& path) { openPaths({path}); });
    });
    on(actions_.openFolder, [this] {
        Prompts::chooseFolder(this, actions_.openFolder->iconText(),
                              [this](const QString& path) { opener_.open(path); });
    });
    on(actions_.saveSetup, [this] {
        const QString file = QDir::toNativeSeparators(session_.workspace().repository().settingsFile);
        if (file.isEmpty())
            return saveSetup();
        Prompts::confirm(this, tr("Replace %1?").arg(file),
                         tr("Its suites and installs stay, but not its comments."), tr("Replace"),
                         [this] { saveSetup(); });
    });
    on(actions_.close, [this] { opener_.close(); });
    on(actions_.find, [this] {
        if (!static_cast<Page*>(stack_->currentWidget())->focusSearch()) {
            showPage(Navigation::Scenarios);
            static_cast<Page*>(stack_->currentWidget())->focusSearch();
        }
    });
    on(actions_.trySample, [this] { opener_.trySample(); });
    on(actions_.nextFailure, [this] { showPage(Navigation::Scenarios); });
    on(actions_.compareFiles, [this] { showPage(Navigation::Compare); });
    on(actions_.manageInstalls, [this] { (new InstallsDialog(this, preferences_))->open(); });
    on(actions_.settings, [this] { (new SettingsDialog(this, preferences_))->open(); });
    on(actions_.shortcuts, [this] { HelpDialogs::shortcuts(this)->open(); });
    on(actions_.about, [this] { HelpDialogs::about(this)->open(); });
    on(actions_.quit, [this] { close(); });
}

void MainWindow::openPaths(const QStringList& paths) {
    QStringList reports;
    QStringList others;
    for (const QString& path : paths)
        (path.endsWith(".trx", Qt::CaseInsensitive) ? reports : others) += path;
    if (others.size() > 1 || reports.size() > 2)
        return notices_->showProblem(tr("Too many files"),
                                     tr("Open one assembly or project, or two TRX reports."));
    if (!others.isEmpty())
        opener_.open(others.first());
    if (!reports.isEmpty()) {
        showPage(Navigation::Compare);
        static_cast<ComparePage*>(pageAt(Navigation::Compare))
            ->compareFiles(reports.first(), reports.value(1));
    }
}

void MainWindow::saveSetup() {
    const Repository& repository = session_.workspace().repository();
    std::vector<NamedInstall> installs = session_.workspace().chosenInstalls();
    std::erase_if(installs, [](const NamedInstall& install) {
        return install.path.isEmpty() && install.version.isEmpty();
    });
    for (const NamedInstall& install : repository.installs) {
        if (!session_.installNames().contains(install.name))
            installs.push_back(install);
    }
    savingSetup_.start(std::bind_front(writeSettingsFile, repository, installs, session_.expectationsFile()),
                       [this, file = settingsPathOf(repository)](const Status& written) {
                           if (written)
                               status_->flash(tr("Saved %1.").arg(QDir::toNativeSeparators(file)));
                           else
                               notices_->showProblem(tr("atlas.json could not be saved"),
                                                     written.error().message);
                       });
}

bool MainWindow::hasSource(const QString& recorded) const {
    return !session_.workspace().findSource(recorded).isEmpty();
}

void MainWindow::openSource(const SourceLocation& recorded) {
    const QString title = tr("The source cannot be opened");
    if (recorded.file.isEmpty())
        return notices_->showProblem(
            title, tr("The assembly has no portable .pdb that says where this scenario is."));
    const SourceLocation location{session_.workspace().findSource(recorded.file), recorded.line};
    if (location.file.isEmpty())
        return notices_->showProblem(title, tr("This machine has no file %1.").arg(recorded.file));
    const QString command =
        preferences_->editorCommand.isEmpty() ? installedEditorCommand() : preferences_->editorCommand;
    const bool opened = command.isEmpty() ? location.file.endsWith(".cs") &&
                                                QDesktopServices::openUrl(QUrl::fromLocalFile(location.file))
                                          : startEditor(command, location);
    if (opened)
        return notices_->withdraw("problem");
    notices_->post("problem", Message::error(title, tr("No editor started. Name yours in the settings."),
                                             {Remedy::of(actions_.settings)}));
}

void MainWindow::showState() {
    setWindowTitle(session_.name().isEmpty() ? QGuiApplication::applicationDisplayName() : session_.name());
    navigation_->setBadge(Navigation::Scenarios, session_.model.tree().root.tally.count(StateGroup::Failed));
    navigation_->setBadge(Navigation::Setup, int(session_.workspace().setupProblems().size()));
}

void MainWindow::showPage(Navigation::Place place) {
    const bool welcome = place == Navigation::Scenarios && session_.workspace().path().isEmpty();
    if (welcome && welcome_ == nullptr) {
        auto* page = new WelcomePage(preferences_, actions_);
        connect(page, &WelcomePage::fileChosen, this, [this](const QString& path) { opener_.open(path); });
        stack_->addWidget(welcome_ = page);
    }
    navigation_->actionOf(place)->setChecked(true);
    stack_->setCurrentWidget(welcome ? welcome_ : pageAt(place));
    stack_->currentWidget()->setFocus();
}

Page* MainWindow::pageAt(Navigation::Place place) {
    if (pages_[place] == nullptr) {
        stack_->addWidget(pages_[place] = createPage(place));
        connect(pages_[place], &Page::sourceWanted, this, &MainWindow::openSource);
    }
    return pages_[place];
}

Page* MainWindow::createPage(Navigation::Place place) {
    switch (place) {
    case Navigation::Timing:
        return new TimingPage(session_, actions_);
    case Navigation::Compare:
        return new ComparePage(session_, actions_, exporter_);
    case Navigation::History:
        return new HistoryPage(session_, actions_, exporter_);
    case Navigation::Setup:
        return new SetupPage(session_, actions_);
    case Navigation::Output:
        return new OutputPage(session_);
    default: {
        auto* page = new ScenariosPage(session_, actions_);
        connect(page, &ScenariosPage::copied, status_, &RunStatus::flash);
        commands_->useSelectionOf(*page);
        return page;
    }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!session_.isRunning());
    if (event->isAccepted())
        saveLayout("window", saveGeometry());
    else
        opener_.afterEndingRun(tr("Stop and quit"), [this] { QTimer::singleShot(0, this, &QWidget::close); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openPaths(droppedFiles(*event->mimeData()));
}

} // namespace atlas::gui
