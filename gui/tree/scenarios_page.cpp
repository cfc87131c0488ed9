#include "gui/tree/scenarios_page.h"

#include "gui/details/details_pane.h"
#include "gui/session/session.h"
#include "gui/settings/layout.h"
#include "gui/tree/filter_bar.h"
#include "gui/tree/scenario_view.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace atlas::gui {

ScenariosPage::ScenariosPage(Session& session, const Actions& actions)
    : session_(session), actions_(actions), view_(new ScenarioView(session.model)),
      filter_(new FilterBar(session.model, {toolButton(actions.expandAll), toolButton(actions.collapseAll)})),
      details_(new DetailsPane(session.model, actions)), tree_(new Placeholder(view_)),
      whole_(new Placeholder(
          splitter("scenarios", Qt::Horizontal, {boxed(column({filter_, tree_})), details_}, {54, 46}))) {
    setLayout(column({whole_}));
    whole_->setObjectName("workspacePlaceholder");
    tree_->setObjectName("treePlaceholder");
    setFocusProxy(view_);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    refresh_.setSingleShot(true);
    connect(&refresh_, &QTimer::timeout, this, &ScenariosPage::showSelection);
    // The view reports changes from within those of the model, when nodes may be half gone.
    connect(view_, &ScenarioView::chosenChanged, this, [this] {
        install_ = view_->currentInstall();
        refresh_.start(0);
    });
    connect(details_, &DetailsPane::installChosen, this, [this](int install) {
        install_ = install;
        showSelection();
    });
    connect(&session, &Session::aboutToClose, this, &ScenariosPage::saveView);
    connect(&session.model, &ScenarioModel::updated, this, [this] {
        showPhase();
        if (!refresh_.isActive())
            refresh_.start(100);
    });
    connect(&session, &Session::stateChanged, this, &ScenariosPage::showPhase);
    connect(&session, &Session::runFinished, this, [this] {
        if (!hasSelection())
            selectNextFailure();
    });
    connect(view_, &QWidget::customContextMenuRequested, this, &ScenariosPage::showMenu);
    connect(view_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (ScenarioModel::nodeAt(index)->children.empty())
            goToSource();
    });
    connect(filter_, &FilterBar::applied, view_, &ScenarioView::restoreExpansion);
    connect(filter_, &FilterBar::confirmed, this, [this] {
        view_->setFocus();
        if (!hasSelection())
            view_->setCurrentIndex(view_->model()->index(0, 0));
    });
    connect(details_, &DetailsPane::linkActivated, this, &ScenariosPage::sourceWanted);

    connect(actions.expandAll, &QAction::triggered, this, [this] { view_->setAllExpanded(true); });
    connect(actions.collapseAll, &QAction::triggered, this, [this] { view_->setAllExpanded(false); });
    connect(actions.goToSource, &QAction::triggered, this, &ScenariosPage::goToSource);
    connect(actions.nextFailure, &QAction::triggered, this, &ScenariosPage::selectNextFailure);
    connect(actions.copyFailure, &QAction::triggered, this, [this] {
        copy(failureText(view_->selectedNodes(), session_.model.tree().installs), tr("Copied the failure."));
    });
    connect(actions.copyName, &QAction::triggered, this, [this] {
        QStringList names;
        for (const Node* node : view_->selectedNodes())
            names += node->name;
        copy(names.join('\n'), tr("Copied the name."));
    });
    connect(actions.copyCommand, &QAction::triggered, this, [this] {
        const ScenarioTree& tree = session_.model.tree();
        if (const Picks picks = hasSelection() ? selection() : shownScenarios(tree, {&tree.root});
            !picks.empty())
            copy(session_.commandFor(picks), tr("Copied the command."));
    });
    restoreView();
    view_->restoreExpansion();
    showPhase();
    showSelection();
}

void ScenariosPage::saveView() const {
    if (!session_.model.tree().scenarios.empty())
        saveLayout("scenariosView", jsonText({{"path", session_.workspace().path()},
                                              {"filter", filter_->saved()},
                                              {"tree", view_->saved()}}));
}

void ScenariosPage::restoreView() {
    try {
        const JsonInput saved = JsonInput::parse(savedLayout("scenariosView").toStdString());
        if (saved.at("path").get<QString>() != session_.workspace().path())
            return;
        filter_->restore(saved.at("filter"));
        view_->restore(saved.at("tree"));
    } catch (const JsonInput::exception&) {
        filter_->clear(); // Nothing was saved, or not in this form.
    }
}

bool ScenariosPage::focusSearch() {
    if (details_->isAncestorOf(QApplication::focusWidget()))
        details_->focusLogSearch();
    else
        filter_->focusSearch();
    return true;
}

bool ScenariosPage::hasSelection() const {
    return view_->selectionModel()->hasSelection();
}

Picks ScenariosPage::selection() const {
    return shownScenarios(session_.model.tree(), view_->selectedNodes());
}

void ScenariosPage::showPhase() {
    using Phase = Workspace::Phase;
    const Workspace& workspace = session_.workspace();
    const ScenarioTree& tree = session_.model.tree();
    const QString name = session_.name();
    if (workspace.phase() == Phase::Failed) {
        std::vector<Remedy> remedies{Remedy::of(actions_.reload), Remedy::of(actions_.manageInstalls),
                                     Remedy::of(actions_.open)};
        if (workspace.canBuild())
            remedies.insert(remedies.begin(), Remedy::of(actions_.build));
        whole_->showMessage(
            Message::error(tr("%1 could not be loaded").arg(name), workspace.error(), remedies));
    } else if (workspace.phase() == Phase::Unbuilt) {
        whole_->showMessage({"build",
                             Tone::Muted,
                             tr("%1 has not been built yet").arg(name),
                             tr("Build it here, or in your IDE: the scenarios appear either way."),
                             {Remedy::of(actions_.build)}});
    } else if (tree.suites.empty()) {
        whole_->showMessage(
            {"queued", Tone::Muted,
             (workspace.phase() == Phase::Building ? tr("Building %1…") : tr("Loading %1…")).arg(name)});
    } else if (tree.scenarios.empty()) {
        whole_->showMessage(
            {"scenarios", Tone::Muted, tr("%1 has no scenarios").arg(name),
             tr("Mark a public method with [AtlasScenario] and build: it appears here by itself.")});
    } else if (!whole_->text().isEmpty()) {
        whole_->showContent();
        view_->setFocus();
    }
    if (tree.root.tally.shown > 0) {
        tree_->showContent();
    } else {
        tree_->showMessage(
            {"search", Tone::Muted, tr("No scenario matches"), {}, {{tr("Clear the filters"), [this] {
                                                                         filter_->clear();
                                                                     }}}});
    }
}

void ScenariosPage::showSelection() {
    const Node* node = view_->currentNode();
    details_->showNode(node, install_);
    actions_.copyName->setEnabled(node != nullptr);
    actions_.goToSource->setEnabled(node != nullptr && node->owningClass() != nullptr);
    actions_.copyFailure->setEnabled(std::ranges::any_of(view_->selectedNodes(), [](const Node* selected) {
        return selected->tally.count(StateGroup::Failed) > 0;
    }));
    emit selectionChanged();
}

void ScenariosPage::showMenu(const QPoint& position) {
    showSelection();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Actions& a = actions_;
    for (const auto& group :
         {QList{a.runSelected, a.runClasses, a.runUntilFailure, a.debug, a.runOnInstalls},
          QList{a.goToSource, a.buildFixture}, QList{a.copyFailure, a.copyCommand, a.copyName}}) {
        menu->addActions(group);
        menu->addSeparator();
    }
    menu->popup(view_->viewport()->mapToGlobal(position));
}

void ScenariosPage::goToSource() {
    const Node* node = view_->currentNode();
    if (node == nullptr)
        return;
    const auto& kept = node->cells[node->worstInstall()].result;
    const TestResult* result = kept ? &kept->test : nullptr;
    if (node->kind == Node::Kind::Extra)
        node = node->parent;
    while (node->scenario < 0)
        node = node->children.front().get();
    const Scenario& scenario = session_.model.tree().all.scenarios[node->scenario];
    SourceLocation location{scenario.sourceFile, scenario.sourceLine};
    // The line that failed says more than the method's first.
    for (const SourceLocation& frame : sourceLocationsIn(result != nullptr ? result->stack : QString())) {
        if (location.file.isEmpty() || frame.file == location.file) {
            location = frame;
            break;
        }
    }
    emit sourceWanted(location);
}

void ScenariosPage::selectNextFailure() {
    const Node* current = view_->currentNode();
    while (current != nullptr && !current->children.empty())
        current = current->children.front().get();
    const bool currentCounts = current != view_->currentNode();
    const Node* first = nullptr;
    const Node* next = nullptr;
    bool passed = false;
    session_.model.tree().root.forEachLeaf([&](const Node& leaf) {
        if (leaf.shown && groupOf(leaf.state()) == StateGroup::Failed) {
            first = first != nullptr ? first : &leaf;
            if (next == nullptr && (passed || (&leaf == current && currentCounts)))
                next = &leaf;
        }
        passed = passed || &leaf == current;
    });
    if (first != nullptr)
        view_->reveal(next != nullptr ? *next : *first);
}

void ScenariosPage::copy(const QString& text, const QString& what) {
    QApplication::clipboard()->setText(text);
    emit copied(what);
}

} // namespace atlas::gui
