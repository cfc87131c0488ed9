#include "gui/compare/both_sides.h"

#include "core/scratch/server_logs.h"
#include "gui/compare/metrics_model.h"
#include "gui/compare/side_pane.h"
#include "gui/session/session.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/name_delegate.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/table.h"

#include <QButtonGroup>
#include <QFileInfo>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeView>

namespace atlas::gui {
namespace {

/// What a side has to compare, for another thread.
struct SideTexts {
    TestResult result;
    QString log; ///< Where the session has kept it. A report only names its file.

    QString message() const { return result.message + '\n' + result.stack; }
    QString serverLog() const {
        return log.isEmpty() && QFileInfo(result.serverLog).isFile() ? readServerLogs({result.serverLog})
                                                                     : log;
    }
};

} // namespace

BothSides::BothSides(const Session& session, const QList<QWidget*>& commands)
    : session_(session), tabs_(new QButtonGroup(this)),
      next_(iconButton("down", tr("Next difference"))), panes_{new SidePane("leftSide"),
                                                               new SidePane("rightSide")},
      metrics_(new MetricsModel(this)), table_(new QTreeView), tableOrNone_(new Placeholder(table_)),
      stack_(new QStackedWidget) {
    QList<QWidget*> tools;
    for (const char* name : {"messageTab", "outputTab", "logTab", "metricsTab"}) {
        auto* tab = new QToolButton;
        tab->setObjectName(name);
        tab->setCheckable(true);
        tab->setAutoRaise(true);
        tabs_->addButton(tab, int(tools.size()));
        tools += tab;
    }
    tabs_->button(MessageTab)->setChecked(true);
    next_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    next_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    next_->setMinimumWidth(30);
    for (SidePane* pane : panes_) {
        connect(pane, &SidePane::sideChosen, this, &BothSides::compareTexts);
        connect(&pane->view(), &TextView::linkActivated, this, &BothSides::linkActivated);
        connect(next_, &QToolButton::clicked, &pane->view(), &MarkedView::showNextDifference);
    }
    table_->setObjectName("metricsTable");
    table_->setModel(metrics_);
    table_->setRootIsDecorated(false);
    table_->setItemDelegate(new NameDelegate(this));
    stack_->addWidget(splitter("compareSides", Qt::Horizontal, {panes_[0], panes_[1]}, {50, 50}));
    stack_->addWidget(tableOrNone_);
    setLayout(column({bar(QList<QWidget*>{boxed(row(tools, 2)), next_, stretch} + commands), stack_}));
    connect(tabs_, &QButtonGroup::idClicked, this, &BothSides::showTab);
}

void BothSides::showTest(const std::shared_ptr<const Sheet>& sheet, const SheetLine* line) {
    const QString test = line != nullptr ? line->name : QString();
    if (sheet == sheet_ && test == test_)
        return;
    const bool newSides = sheet->sides != sheet_->sides;
    const int place = table_->verticalScrollBar()->value();
    if (std::exchange(sheet_, sheet) != sheet)
        metrics_->setSheet(sheet);
    if (newSides && !sheet->sides.isEmpty()) {
        for (int side = 0; SidePane * pane : panes_) {
            pane->offerSides(sheet->sides);
            pane->setSide(side++);
        }
        prepareTable(*table_, tr("Metrics"), QList{26} + QList<int>(metrics_->columnCount() - 2, 13));
    }
    row_ = line != nullptr ? sheet->row(line->row) : SheetRow();
    const bool newTest = std::exchange(test_, test) != test || newSides;
    if (newTest) {
        turnToDifference();
        texts_ = {};
    }
    showMetrics();
    if (!newTest)
        table_->verticalScrollBar()->setValue(place);
    compareTexts();
}

// Among three installs or more, the two on show may agree although the scenario diverges.
void BothSides::turnToDifference() {
    if (row_.cells.empty())
        return;
    const auto interest = [left = cellIn(*panes_[0])](const SheetCell& cell) {
        return std::pair(cell.rows != left->rows, cell.rows != left->rows && cell.known.isEmpty());
    };
    const auto best = std::ranges::max_element(row_.cells, {}, interest);
    if (interest(*best) > interest(*cellIn(*panes_[1])))
        panes_[1]->setSide(int(best - row_.cells.begin()));
}

const SheetCell* BothSides::cellIn(const SidePane& pane) const {
    return row_.cells.empty() ? nullptr : &row_.cells[size_t(pane.side())];
}

void BothSides::compareTexts() {
    std::array<SideTexts, 2> sides;
    for (size_t at = 0; at < panes_.size(); ++at) {
        const SheetCell* cell = cellIn(*panes_[at]);
        panes_[at]->showOutcome(cell);
        if (cell == nullptr || cell->result == nullptr)
            continue;
        sides[at].result = *cell->result;
        // The session counts installs as its own parity does, which may be newer than the sheet.
        if (sheet_->parity && sheet_->parity == session_.parity())
            sides[at].log = session_.serverLogOf(*cell->result, panes_[at]->side());
    }
    comparing_.start(
        [left = sides[0], right = sides[1]] {
            return Texts{
                MarkedText::compare(left.message(), right.message()),
                MarkedText::compare(left.result.output.value_or(""), right.result.output.value_or("")),
                MarkedText::compare(left.serverLog(), right.serverLog())};
        },
        [this](Texts texts) {
            texts_ = std::move(texts);
            showTab();
        });
    showTab();
}

QString BothSides::whyEmpty(const SheetCell* cell) const {
    if (cell == nullptr)
        return row_.staleEntry != nullptr ? tr("This entry matches no divergence.")
                                          : tr("Select a test above.");
    if (cell->result == nullptr)
        return tr("This side does not have the test.");
    if (comparing_.isRunning())
        return {};
    return QStringList{tr("No message."), tr("It wrote no output."), tr("No server log was kept.")}.value(
        tabs_->checkedId());
}

void BothSides::showTab() {
    const QStringList titles{tr("Message"), tr("Output"), tr("Server log"), tr("Metrics")};
    const auto differences = [this](int tab) {
        return tab == MetricsTab ? 0 : texts_[tab][0].differences + texts_[tab][1].differences;
    };
    for (int tab = 0; tab < titles.size(); ++tab) {
        const int count = differences(tab);
        tabs_->button(tab)->setText(count > 0 ? titles[tab] + "  ≠ " + Wording::number(count) : titles[tab]);
        tabs_->button(tab)->setToolTip(count > 0 ? tr("%Ln line(s) on one side only", nullptr, count)
                                                 : QString());
    }
    const int tab = tabs_->checkedId();
    next_->setVisible(differences(tab) > 0);
    stack_->setCurrentIndex(tab == MetricsTab ? 1 : 0);
    for (size_t at = 0; tab != MetricsTab && at < panes_.size(); ++at) {
        panes_[at]->view().setPlaceholderText(whyEmpty(cellIn(*panes_[at])));
        panes_[at]->view().showMarked(texts_[tab][at]);
    }
}

void BothSides::showMetrics() {
    if (sheet_->metrics.empty())
        return tableOrNone_->showMessage(
            {{},
             Tone::Muted,
             tr("No metrics"),
             tr("A scenario reports one with a line of output such as ATLAS_METRIC ms_per_tick=12.5")});
    tableOrNone_->showContent();
    const auto [first, end] = metrics_->rowsOf(test_);
    table_->clearSelection();
    if (first == end)
        return;
    table_->selectionModel()->select(QItemSelection(metrics_->index(first, 0), metrics_->index(end - 1, 0)),
                                     QItemSelectionModel::Select | QItemSelectionModel::Rows);
    table_->scrollTo(metrics_->index(first, 0));
}

} // namespace atlas::gui
