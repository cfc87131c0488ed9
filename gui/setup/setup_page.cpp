#include "gui/setup/setup_page.h"

#include "core/base/text.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/table.h"
#include "gui/widgets/text_view.h"

#include <QAction>
#include <QDir>
#include <QHeaderView>
#include <QSplitter>
#include <QTreeWidget>

namespace atlas::gui {
namespace {

QTreeWidgetItem* addGroup(QTreeWidget* tree, const QString& title, const QIcon& picture) {
    auto* group = new QTreeWidgetItem(tree, {visibleLine(title)});
    group->setIcon(0, picture);
    group->setFont(0, scaledFont(1, QFont::DemiBold));
    group->setExpanded(true);
    group->setFirstColumnSpanned(true);
    return group;
}

QTreeWidgetItem* addFact(QTreeWidgetItem* group, const QString& what, const QString& value,
                         const QString& note = {}) {
    auto* item = new QTreeWidgetItem(group, {what, visibleLine(value), visibleLine(note)});
    item->setToolTip(1, Wording::plainTip(value));
    return item;
}

} // namespace

SetupPage::SetupPage(const Session& session, const Actions& actions)
    : session_(session), actions_(actions), verdict_(new Banner), problems_(new TextView(tr("Problems"))),
      tree_(new QTreeWidget),
      placeholder_(new Placeholder(
          boxed(column({verdict_, splitter("setup", Qt::Vertical, {problems_, tree_}, {30, 70})})))) {
    verdict_->setObjectName("setupVerdict");
    problems_->setObjectName("setupProblems");
    tree_->setHeaderLabels({tr("Item"), tr("Value"), tr("Note")});
    tree_->setTextElideMode(Qt::ElideMiddle);
    prepareTable(*tree_, tr("Setup"), {0, 44});
    tree_->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    tree_->header()->resizeSection(0, fontMetrics().averageCharWidth() * 22);
    tree_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    setLayout(column({placeholder_}));
    setFocusProxy(tree_);
    connect(&session.workspace(), &Workspace::phaseChanged, this, &SetupPage::refresh);
}

void SetupPage::showEvent(QShowEvent*) {
    refresh();
}

void SetupPage::refresh() {
    const Workspace& workspace = session_.workspace();
    if (!isVisible())
        return;
    if (std::ranges::none_of(workspace.targets(),
                             [](const LoadedTarget& loaded) { return loaded.setup.has_value(); })) {
        return placeholder_->showMessage({"setup",
                                          Tone::Muted,
                                          workspace.isBusy() ? tr("Checking…") : tr("No assembly is loaded"),
                                          tr("This page checks the game install, and the mods, saves and "
                                             "data files of each class, without booting a server."),
                                          {Remedy::of(actions_.open), Remedy::of(actions_.manageInstalls)}});
    }
    const std::vector<SetupProblem> problems = workspace.setupProblems();
    const std::vector remedies{Remedy::of(actions_.manageInstalls), Remedy::of(actions_.reload)};
    if (problems.empty())
        verdict_->showMessage({"passed", Tone::Good, tr("No problems found"),
                               tr("Everything that the classes ask for is there."), remedies});
    else
        verdict_->showMessage(
            {"failed", Tone::Bad, tr("%Ln problem(s)", nullptr, int(problems.size())), {}, remedies});
    std::vector<TextView::Section> sections;
    QSet<QString> troubled;
    for (const SetupProblem& problem : problems) {
        QStringList classes;
        for (const QString& name : problem.classes) {
            troubled.insert(name);
            classes += shortClassName(name);
        }
        sections.push_back({classes.isEmpty() ? tr("The whole assembly") : classes.join(", ").left(300),
                            Wording::sentence(problem.message), Tone::Bad});
    }
    problems_->showSections(sections);
    problems_->setVisible(!sections.empty());
    tree_->clear();
    for (const LoadedTarget& loaded : workspace.targets()) {
        if (!loaded.setup)
            continue;
        listEnvironment(*loaded.setup, loaded.target.installName);
        // The classes ask for the same on each install, so they follow a suite's last.
        if (loaded.target.id.install != workspace.targets().back().target.id.install)
            continue;
        for (const ClassSetup& described : loaded.setup->classes)
            listClass(described, troubled.contains(described.name));
    }
    placeholder_->showContent();
}

void SetupPage::listEnvironment(const Setup& setup, const QString& install) {
    QTreeWidgetItem* group = addGroup(
        tree_, Wording::dotted({suiteName(setup.assembly), setup.install.isEmpty() ? QString() : install}),
        icon("installs"));
    addFact(group, tr("Assembly"), QDir::toNativeSeparators(setup.assembly));
    addFact(group, tr("Install"),
            setup.install.isEmpty() ? tr("none") : QDir::toNativeSeparators(setup.install));
    addFact(group, tr("Runtime"), ".NET " + setup.runtime, setup.targetFramework);
    addFact(group, tr("Harness"),
            setup.harnessVersion.isEmpty() ? tr("none (plain xUnit)") : setup.harnessVersion);
    for (const StagingStep& step : setup.staging) {
        const QStringList notes{tr("replaced in the private copy"), tr("matches the install"),
                                tr("not in the output")};
        addFact(group, tr("Staging"), step.label, notes[int(step.action)]);
    }
}

void SetupPage::listClass(const ClassSetup& described, bool hasProblem) {
    QTreeWidgetItem* group =
        addGroup(tree_, described.name, lookOf(hasProblem ? State::Failed : State::Passed).icon());
    const QStringList forms{tr("folder"), tr("zip"), tr("dll"), tr("missing"), tr("not a mod")};
    const QStringList origins{tr("from the assembly"), tr("from the class"), tr("from the build's manifest")};
    for (const ModSource& mod : described.mods) {
        QTreeWidgetItem* item = addFact(group, tr("Mod"), QDir::toNativeSeparators(mod.path),
                                        forms[int(mod.form)] + ", " + origins[int(mod.origin)]);
        if (mod.form >= ModSource::Form::Missing)
            item->setIcon(2, lookOf(State::Failed).icon());
    }
    if (!described.saveFile.isEmpty())
        addFact(group, tr("World save"), QDir::toNativeSeparators(described.saveFile));
    for (const DataFile& data : described.dataFiles)
        addFact(group, tr("Data files"), QDir::toNativeSeparators(data.path),
                data.target.isEmpty() ? QString() : tr("into %1").arg(data.target));
}

} // namespace atlas::gui
