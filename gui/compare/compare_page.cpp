#include "gui/compare/compare_page.h"

#include "core/base/files.h"
#include "core/diff/diff_formats.h"
#include "core/parity/parity_formats.h"
#include "gui/compare/side_pane.h"
#include "gui/compare/side_pickers.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/exporter.h"
#include "gui/widgets/table.h"
#include "gui/widgets/text_view.h"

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

} // namespace

ComparePage::ComparePage(Session& session, const Actions& actions, Exporter& exporter)
    : session_(session), actions_(actions), exporter_(exporter), comparison_(new Comparison(session, this)),
      pickers_(new SidePickers(session, *comparison_)),
      rerun_(new QAction(icon("run-selected"), tr("Rerun this scenario"), this)),
      export_(new QAction(icon("export"), tr("Export the comparison…"), this)), tree_(new QTreeView),
      verdict_(new Banner), rows_(new Placeholder(tree_)) {
    panes_ = {new SidePane(tr("Baseline")), new SidePane(tr("Candidate"))};
    for (SidePane* pane : panes_)
        connect(&pane->view(), &TextView::linkActivated, this, &ComparePage::sourceWanted);
    rerun_->setObjectName("rerunRow");
    export_->setObjectName("exportComparison");
    verdict_->setObjectName("verdict");
    tree_->setObjectName("compareTree");
    tree_->setModel(&comparison_->model);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addAction(rerun_);
    prepareTable(*tree_, tr("Compared tests"), {26, 26, 22});
    tree_->expandAll();

    QWidget* sides = splitter("compareSides", Qt::Horizontal, {panes_[0], panes_[1]}, {50, 50});
    placeholder_ = new Placeholder(boxed(
        column({verdict_, createTools(), splitter("compare", Qt::Vertical, {rows_, sides}, {58, 42})})));
    placeholder_->setObjectName("comparePlaceholder");
    setLayout(column({bar({pickers_}), placeholder_}));
    setFocusProxy(pickers_);

    connect(comparison_, &Comparison::changed, this, &ComparePage::showComparison);
    connect(&session, &Session::archiveChanged, this, &ComparePage::showComparison);
    connect(&session, &Session::stateChanged, this, &ComparePage::showComparison);
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ComparePage::showSelection);
    connect(rerun_, &QAction::triggered, this, &ComparePage::rerun);
    connect(export_, &QAction::triggered, this, &ComparePage::exportComparison);
    showComparison();
}

QWidget* ComparePage::createTools() {
    QList<QWidget*> tools;
    for (int bucket = 0; bucket < bucketCount; ++bucket) {
        const Look look = CompareModel::lookOf(Bucket(bucket));
        QToolButton* count = counts_[bucket] = iconButton({}, look.name, [this, bucket] {
            showComparison();
            const QModelIndex group = comparison_->model.index(bucket, 0);
            tree_->expand(group);
            tree_->scrollTo(group, QAbstractItemView::PositionAtTop);
        });
        count->setIcon(look.icon());
        count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        count->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        count->setMinimumWidth(40);
        tools += count;
    }
    counts_.back()->setCheckable(true);
    counts_.back()->setObjectName("showUnchanged");
    counts_.back()->setToolTip(tr("Show unchanged tests too"));
    search_ = searchField(tr("Search tests"));
    search_->setMinimumWidth(fontMetrics().averageCharWidth() * 20);
    connect(search_, &QLineEdit::textChanged, comparison_, &Comparison::setSearch);
    return bar({boxed(row(tools + QList<QWidget*>{search_, toolButton(rerun_), toolButton(export_)}, 2))});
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
    if (sides[0].isSet() && sides[1].isSet())
        return placeholder_->showMessage({"queued", Tone::Muted, tr("Comparing…")});
    Message message{
        "compare",
        Tone::Muted,
        sides[0].isSet() ? tr("Choose a candidate") : tr("Choose a baseline and a candidate"),
        tr("Either side is a TRX file or an earlier run. You can also drop two reports on this window."),
        {{tr("Open a TRX file…"), [this] { pickers_->askForFile(); }}}};
    if (session_.earlierRuns().size() >= 2)
        message.remedies.push_back(
            {tr("Compare the last two runs"), [this] { pickers_->compareLastTwoRuns(); }});
    if (session_.canRun())
        message.remedies.push_back(Remedy::of(actions_.runOnInstalls));
    placeholder_->showMessage(message);
}

void ComparePage::showComparison() {
    const CompareModel& model = comparison_->model;
    const Buckets& buckets = model.buckets();
    if (!buckets.diff)
        return showEmpty();
    verdict_->showMessage(comparison_->verdict());
    export_->setEnabled(!comparison_->isUnfinished());
    // A skip that now passes counts as unchanged, but it does break parity.
    const auto differs = [](const DiffEntry* entry) { return entry->differs(); };
    if (comparison_->comparesInstalls() && std::ranges::any_of(buckets.entries.back(), differs))
        counts_.back()->setChecked(true);
    QModelIndex first;
    for (int bucket = bucketCount - 1; bucket >= 0; --bucket) {
        const bool wanted = Bucket(bucket) != Bucket::Unchanged || counts_.back()->isChecked();
        const bool shown = wanted && !buckets.entries[bucket].empty();
        if (tree_->isRowHidden(bucket, {}) == shown)
            tree_->setRowHidden(bucket, {}, !shown);
        first = shown ? model.index(0, 0, model.index(bucket, 0)) : first;
        counts_[bucket]->setText(CompareModel::lookOf(Bucket(bucket)).name + ' ' +
                                 Wording::number(buckets.diff->count(Bucket(bucket))));
        counts_[bucket]->setEnabled(buckets.diff->count(Bucket(bucket)) > 0);
    }
    counts_[int(Bucket::NewSkip)]->setVisible(buckets.diff->count(Bucket::NewSkip) > 0);
    if (first.isValid())
        rows_->showContent();
    else if (search_->text().isEmpty())
        rows_->showMessage({"unchanged", Tone::Muted, tr("Nothing has changed"),
                            tr("Turn on Unchanged to see every test.")});
    else
        rows_->showMessage(
            {"search", Tone::Muted, tr("No test matches"), tr("Change the search, or turn on Unchanged.")});
    const QModelIndex current = tree_->currentIndex();
    if (!current.isValid() ||
        tree_->isRowHidden(current.parent().isValid() ? current.parent().row() : current.row(), {}))
        tree_->setCurrentIndex(first);
    placeholder_->showContent();
    showSelection();
}

void ComparePage::showSelection() {
    const DiffEntry* entry = comparison_->model.entryAt(tree_->currentIndex());
    rerun_->setEnabled(entry != nullptr && session_.canRun());
    for (const int side : {0, 1}) {
        if (entry != nullptr)
            panes_[side]->showResult(side == 0 ? entry->baseline : entry->candidate,
                                     comparison_->model.known.value(entry->name)[side]);
        else
            panes_[side]->clear();
    }
}

void ComparePage::rerun() {
    const DiffEntry& entry = *comparison_->model.entryAt(tree_->currentIndex());
    const TestResult result = entry.candidate.value_or(entry.baseline.value_or(TestResult()));
    session_.run({.selection = {.rerun = Rerun{.failures = {result}}}});
    emit rerunStarted();
}

void ComparePage::exportComparison() {
    const auto nameOf = [](const Side& side) { return side.target >= 0 ? side.label : side.file; };
    const DiffFormat format{.baselinePath = nameOf(comparison_->sides()[0]),
                            .candidatePath = nameOf(comparison_->sides()[1]),
                            .allTests = counts_.back()->isChecked()};
    exporter_.offer(
        {{export_->iconText(), "comparison.md", tr("Markdown (*.md);;JSON (*.json);;Text (*.txt)"),
          [format, diff = comparison_->model.buckets().diff,
           parity = comparison_->parity()](const QString& path) {
              return parity ? writeParity(*parity, path) : writeDiff(*diff, format, path);
          }}});
}

} // namespace atlas::gui
