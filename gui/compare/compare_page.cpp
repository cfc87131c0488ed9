#include "gui/compare/compare_page.h"

#include "core/base/files.h"
#include "core/diff/diff_formats.h"
#include "core/parity/parity_formats.h"
#include "gui/compare/both_sides.h"
#include "gui/compare/row_commands.h"
#include "gui/compare/side_pickers.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/exporter.h"
#include "gui/widgets/name_delegate.h"
#include "gui/widgets/table.h"

#include <QAction>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace atlas::gui {
namespace {

Status writeDiff(const Diff& diff, const DiffFormat& format, const QString& path) {
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        return writeFile(path, [&](QIODevice& file) {
            writeDiffJson(diff, format, [&file](const QByteArray& bytes) { file.write(bytes); });
            return true;
        });
    }
    const bool markdown = path.endsWith(".md", Qt::CaseInsensitive);
    return writeFile(path, (markdown ? diffMarkdown(diff, format) : diffText(diff, format)).toUtf8());
}

Status writeParity(const Parity& parity, const QString& path) {
    if (path.endsWith(".json", Qt::CaseInsensitive))
        return writeFile(path, parityJson(parity));
    const bool markdown = path.endsWith(".md", Qt::CaseInsensitive);
    return writeFile(path, (markdown ? parityMarkdown(parity) : parityText(parity)).toUtf8());
}

/// Shows a command with its text, and only while the command is offered.
QToolButton* commandButton(QAction* action) {
    QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(40);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    return button;
}

} // namespace

ComparePage::ComparePage(Session& session, const Actions& actions, Exporter& exporter)
    : session_(session), actions_(actions), exporter_(exporter), comparison_(new Comparison(session, this)),
      pickers_(new SidePickers(session, *comparison_)), commands_(new RowCommands(session, *this)),
      sides_(new BothSides(session, {commandButton(commands_->accept), commandButton(commands_->removeEntry),
                                     commandButton(commands_->rerun)})),
      export_(new QAction(icon("export"), tr("Export the comparison…"), this)), tree_(new QTreeView),
      verdict_(new Banner), rows_(new Placeholder(tree_)) {
    export_->setObjectName("exportComparison");
    verdict_->setObjectName("verdict");
    tree_->setObjectName("compareTree");
    tree_->setModel(&comparison_->model);
    tree_->setItemDelegate(new NameDelegate(this));
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions({commands_->accept, commands_->removeEntry, commands_->rerun});
    placeholder_ = new Placeholder(boxed(
        column({verdict_, createTools(), splitter("compare", Qt::Vertical, {rows_, sides_}, {46, 54})})));
    placeholder_->setObjectName("comparePlaceholder");
    setLayout(column({bar({pickers_}), placeholder_}));
    setFocusProxy(pickers_);

    connect(&comparison_->model, &CompareModel::modelReset, this, &ComparePage::prepareColumns);
    connect(comparison_, &Comparison::changed, this, &ComparePage::showComparison);
    connect(&session, &Session::archiveChanged, this, &ComparePage::showComparison);
    connect(&session, &Session::stateChanged, this, &ComparePage::showComparison);
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ComparePage::showSelection);
    connect(tree_, &QTreeView::pressed, this, [this] { selectedUnasked_ = QModelIndex(); });
    connect(sides_, &BothSides::linkActivated, this, &ComparePage::sourceWanted);
    connect(commands_, &RowCommands::problem, &exporter, &Exporter::problem);
    connect(export_, &QAction::triggered, this, &ComparePage::exportComparison);
    showComparison();
}

QWidget* ComparePage::createTools() {
    QList<QWidget*> tools;
    for (int group = 0; group <= int(Bucket::Unchanged); ++group) { // No sheet has more groups than a diff's.
        QToolButton* count = iconButton({}, {});
        count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        count->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        count->setMinimumWidth(40);
        counts_ += count;
        tools += count;
    }
    unchanged_ = counts_.takeLast();
    unchanged_->setCheckable(true);
    unchanged_->setObjectName("showUnchanged");
    unchanged_->setToolTip(tr("Show the tests in which nothing differs"));
    connect(unchanged_, &QToolButton::clicked, this, [this](bool checked) {
        wantsUnchanged_ = checked;
        showComparison();
        if (checked)
            goToGroup(comparison_->model.rowCount() - 1);
    });
    for (int group = 0; group < counts_.size(); ++group)
        connect(counts_[group], &QToolButton::clicked, this, [this, group] { goToGroup(group); });
    search_ = searchField(tr("Search tests"));
    search_->setMinimumWidth(fontMetrics().averageCharWidth() * 20);
    connect(search_, &QLineEdit::textChanged, comparison_, &Comparison::setSearch);
    return bar({boxed(row(tools + QList<QWidget*>{search_, toolButton(export_)}, 2))});
}

void ComparePage::prepareColumns() {
    const Sheet& sheet = *comparison_->model.sheet();
    if (sheet.groups.empty())
        return;
    const int perSide =
        fontMetrics().horizontalAdvance(lookOf(State::Failed).name) / fontMetrics().horizontalAdvance('0') +
        15;
    prepareTable(*tree_, tr("Compared tests"),
                 QList<int>(sheet.sides.size(), perSide) + QList{sheet.parity ? 28 : 22});
    for (int group = 0; group < int(sheet.groups.size()); ++group) {
        tree_->setRowHidden(group, {}, true); // Expanding lays out every row, unless the group is hidden.
        tree_->expand(comparison_->model.index(group, 0));
    }
}

void ComparePage::goToGroup(int group) {
    const QModelIndex heading = comparison_->model.index(group, 0);
    tree_->expand(heading);
    if (const QModelIndex first = comparison_->model.index(0, 0, heading); first.isValid())
        tree_->setCurrentIndex(first);
    tree_->scrollTo(heading, QAbstractItemView::PositionAtTop);
}

void ComparePage::compareFiles(const QString& baseline, const QString& candidate) {
    pickers_->compareFiles(baseline, candidate);
}

bool ComparePage::focusSearch() {
    startTyping(*search_);
    return true;
}

void ComparePage::showEmpty() {
    const auto& sides = comparison_->sides();
    if (!comparison_->error().isEmpty())
        return placeholder_->showMessage(
            Message::error(tr("These cannot be compared"), comparison_->error()));
    if (comparison_->comparesInstalls() && session_.isRunning())
        return placeholder_->showMessage(comparison_->verdict());
    if (comparison_->comparesInstalls() || (sides[0].isSet() && sides[1].isSet()))
        return placeholder_->showMessage({"queued", Tone::Muted, tr("Comparing…")});
    Message message{
        "compare",
        Tone::Muted,
        sides[0].isSet() ? tr("Choose a candidate") : tr("Choose a baseline and a candidate"),
        tr("Either side is a TRX file or an earlier run. You can also drop two reports on this window."),
        {{tr("Open a TRX file…"), [this] { pickers_->askForFile(); }}}};
    if (pickers_->canCompareLastTwoRuns())
        message.remedies.push_back(
            {tr("Compare the last two runs"), [this] { pickers_->compareLastTwoRuns(); }});
    if (session_.canRun())
        message.remedies.push_back(Remedy::of(actions_.runOnInstalls));
    placeholder_->showMessage(message);
}

void ComparePage::showComparison() {
    const bool any = !comparison_->model.sheet()->groups.empty();
    export_->setEnabled(any && !comparison_->isUnfinished());
    if (any) {
        verdict_->showMessage(comparison_->verdict());
        showGroups();
        placeholder_->showContent();
    } else {
        showEmpty();
    }
    showSelection();
}

bool ComparePage::showsUnchanged() const {
    constexpr int mostListedUnasked = 5000;
    const Sheet& sheet = *comparison_->model.sheet();
    return wantsUnchanged_.value_or(sheet.parity && sheet.groups.back().total <= mostListedUnasked);
}

void ComparePage::showGroups() {
    const CompareModel& model = comparison_->model;
    const std::vector<SheetGroup>& groups = model.sheet()->groups;
    const int last = int(groups.size()) - 1;
    unchanged_->setChecked(showsUnchanged());
    for (int unused = last; unused < counts_.size(); ++unused)
        counts_[unused]->hide();
    QModelIndex first;
    for (int at = last; at >= 0; --at) {
        const SheetGroup& group = groups[at];
        const bool shown = !group.lines.empty() && (at < last || showsUnchanged());
        if (tree_->isRowHidden(at, {}) == shown)
            tree_->setRowHidden(at, {}, !shown);
        first = shown ? model.index(0, 0, model.index(at, 0)) : first;
        QToolButton* count = at < last ? counts_[at] : unchanged_;
        count->setIcon(group.look.icon());
        count->setText(group.look.name + ' ' + Wording::number(group.total));
        count->setEnabled(group.total > 0);
        count->setVisible(group.total > 0 || !group.hidesAtZero);
        if (at < last)
            count->setToolTip(group.look.name);
    }
    const QString hint =
        showsUnchanged() ? QString() : tr("Turn on “%1” to see every test.").arg(groups.back().look.name);
    if (first.isValid())
        rows_->showContent();
    else if (search_->text().isEmpty())
        rows_->showMessage({"unchanged", Tone::Muted, tr("Nothing differs"), hint});
    else
        rows_->showMessage({"search", Tone::Muted, tr("No test matches"), hint});
    keepRowSelected(first);
}

// Until the user selects a row, the selection moves up to a more urgent group that a run brings.
void ComparePage::keepRowSelected(const QModelIndex& first) {
    const QModelIndex current = tree_->currentIndex();
    const int group = current.parent().isValid() ? current.parent().row() : current.row();
    if (current.isValid() && !tree_->isRowHidden(group, {}) &&
        (current != selectedUnasked_ || first.parent().row() >= group))
        return;
    tree_->setCurrentIndex(first);
    selectedUnasked_ = first;
}

void ComparePage::showSelection() {
    const CompareModel& model = comparison_->model;
    const SheetLine* line = model.lineAt(tree_->currentIndex());
    commands_->offerFor(model.sheet(), line);
    sides_->showTest(model.sheet(), line);
}

void ComparePage::exportComparison() {
    const DiffFormat format{.baselinePath = comparison_->sides()[0].file,
                            .candidatePath = comparison_->sides()[1].file,
                            .allTests = showsUnchanged()};
    exporter_.offer(
        {{export_->iconText(), "comparison.md", tr("Markdown (*.md);;JSON (*.json);;Text (*.txt)"),
          [format, sheet = comparison_->model.sheet()](const QString& path) {
              return sheet->parity ? writeParity(*sheet->parity, path)
                                   : writeDiff(*sheet->diff, format, path);
          }}});
}

} // namespace atlas::gui
