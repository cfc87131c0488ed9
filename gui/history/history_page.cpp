#include "gui/history/history_page.h"

#include "core/base/text.h"
#include "core/history/dashboard.h"
#include "core/history/store.h"
#include "gui/history/history_model.h"
#include "gui/history/trend_chart.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/exporter.h"
#include "gui/widgets/label.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/prompts.h"
#include "gui/widgets/table.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMouseEvent>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

#include <span>

namespace atlas::gui {
namespace {

/// What a row opens: the latest failure among its ticks, else its latest result.
Spot spotToOpen(const ScenarioTrend& scenario) {
    std::pair<bool, int> best{false, -1};
    Spot spot;
    for (int install = 0; const TrendSeries& series : scenario.series) {
        for (const TrendPoint& point :
             std::span(series.points).last(std::min<size_t>(flipWindow, series.points.size()))) {
            if (const std::pair rank(point.outcome == Outcome::Failed, point.run); rank > best) {
                best = rank;
                spot = {point.run, install};
            }
        }
        ++install;
    }
    return spot;
}

/// The latest run, on its first install that has a failure.
Spot latestSpot(const Trends& trends) {
    const RecordedRun& run = trends.runs.back();
    int install = 0;
    while (install < int(run.installs.size()) && run.counts(install).failed == 0)
        ++install;
    return {int(trends.runs.size()) - 1, install < int(run.installs.size())
                                             ? int(trends.installs.indexOf(run.installs[install].name))
                                             : 0};
}

} // namespace

HistoryPage::HistoryPage(const Session& session, const Actions& actions, Exporter& exporter)
    : session_(session), actions_(actions), exporter_(exporter), model_(new HistoryModel(this)),
      proxy_(new QSortFilterProxyModel(this)), source_(new QComboBox), lane_(new QComboBox),
      metric_(new QComboBox), search_(searchField(tr("Search scenarios"))),
      export_(iconButton("export", tr("Export as a web page…"), [this] { exportDashboard(); })),
      summary_(new Label({}, Tone::Muted)), chartTitle_(Label::heading({})), table_(new QTreeView),
      chart_(new TrendChart), result_(new ResultPane),
      allScenarios_(iconButton("close", tr("Chart all scenarios"), [this] { table_->clearSelection(); })) {
    source_->addItem(icon("history"), tr("Runs of this window"));
    source_->addItem(icon("open"), tr("Open a history store…"));
    source_->setAccessibleName(tr("History store"));
    lane_->setAccessibleName(tr("Lane"));
    metric_->setAccessibleName(tr("Value to chart"));
    metric_->setObjectName("metric");
    for (QComboBox* box : {source_, lane_, metric_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    summary_->setObjectName("historySummary");
    export_->setObjectName("exportDashboard");
    search_->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    chartTitle_->setElideMode(Qt::ElideLeft);
    proxy_->setSourceModel(model_);
    proxy_->setSortRole(HistoryModel::sortRole);
    proxy_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    table_->setObjectName("historyTable");
    table_->setModel(proxy_);
    table_->setRootIsDecorated(false);
    table_->setItemDelegate(outcomeStripDelegate(this));
    table_->setSortingEnabled(true);
    table_->sortByColumn(HistoryModel::FlipsColumn, Qt::DescendingOrder);
    table_->viewport()->installEventFilter(this);
    QWidget* trend = boxed(column({bar({chartTitle_, allScenarios_, stretch, metric_}), chart_}));
    placeholder_ = new Placeholder(
        splitter("history", Qt::Vertical,
                 {table_, splitter("historyResult", Qt::Horizontal, {trend, result_}, {60, 40})}, {50, 50}));
    placeholder_->setObjectName("historyPlaceholder");
    setLayout(column({bar({source_, lane_, summary_, stretch, search_, export_}), placeholder_}));
    setFocusProxy(table_);

    connect(source_, &QComboBox::activated, this, &HistoryPage::chooseSource);
    connect(lane_, &QComboBox::activated, this, &HistoryPage::showLane);
    connect(metric_, &QComboBox::activated, this, &HistoryPage::showChart);
    connect(chart_, &TrendChart::spotChosen, this, &HistoryPage::openSpot);
    connect(search_, &QLineEdit::textChanged, proxy_, &QSortFilterProxyModel::setFilterFixedString);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryPage::showScenario);
    connect(&session, &Session::archiveChanged, this, [this] {
        outdated_ = outdated_ || store_.isEmpty();
        if (isVisible() && outdated_)
            load();
    });
    showLane();
}

void HistoryPage::openStore(const QString& folder) {
    if (source_->count() > 2)
        source_->removeItem(1);
    source_->insertItem(1, icon("folder"), QDir(folder).dirName(), folder);
    source_->setCurrentIndex(1);
    showStore(folder);
}

bool HistoryPage::focusSearch() {
    startTyping(*search_);
    return true;
}

void HistoryPage::showEvent(QShowEvent*) {
    if (outdated_)
        load();
}

bool HistoryPage::eventFilter(QObject* watched, QEvent* event) {
    // The press has selected the row by the time of its release.
    if (event->type() == QEvent::MouseButtonRelease)
        openTickAt(static_cast<QMouseEvent*>(event)->pos());
    return Page::eventFilter(watched, event);
}

void HistoryPage::openTickAt(const QPoint& position) {
    const QModelIndex cell = table_->indexAt(position);
    const int install = cell.column() - HistoryModel::FirstInstallColumn;
    if (install < 0 || proxy_->mapToSource(cell).row() != currentScenario())
        return;
    const std::vector<TrendPoint>& points =
        model_->trends()->scenarios[currentScenario()].series[install].points;
    const int ticks = std::min(flipWindow, int(points.size()));
    const int after = ticksAfter(position.x(), table_->visualRect(cell), table_->fontMetrics());
    if (ticks > 0)
        openSpot({points[points.size() - 1 - (after >= 0 && after < ticks ? after : 0)].run, install});
}

void HistoryPage::chooseSource(int item) {
    if (item < source_->count() - 1)
        return showStore(source_->itemData(item).toString());
    source_->setCurrentIndex(store_.isEmpty() ? 0 : 1);
    Prompts::chooseFolder(this, tr("History store"), [this](const QString& folder) { openStore(folder); });
}

void HistoryPage::showStore(const QString& store) {
    store_ = store;
    lanes_.reset();
    lane_->clear();
    showLane();
    load();
}

void HistoryPage::load() {
    using Lanes = std::shared_ptr<const std::vector<Trends>>;
    outdated_ = false;
    if (!lanes_)
        placeholder_->showMessage({"queued", Tone::Muted, tr("Reading the history…")});
    loading_.start(
        [store = store_.isEmpty() ? session_.historyStore() : store_]() -> Expected<Lanes> {
            auto runs = readRuns(store);
            if (!runs)
                return runs.error();
            return destroyedInBackground(
                std::make_shared<const std::vector<Trends>>(trendsByLane(std::move(*runs))));
        },
        [this](const Expected<Lanes>& lanes) {
            const QString chosen = lane_->currentText();
            lanes_ = lanes ? *lanes : nullptr;
            lane_->clear();
            for (size_t lane = 0; lanes_ && lane < lanes_->size(); ++lane)
                lane_->addItem((*lanes_)[lane].lane);
            lane_->setCurrentText(chosen);
            showLane();
            if (!lanes)
                placeholder_->showMessage(
                    Message::error(tr("The history cannot be read"), lanes.error().message));
        });
}

void HistoryPage::showLane() {
    const bool any = lane_->count() > 0;
    lane_->setVisible(lane_->count() > 1);
    export_->setEnabled(any);
    search_->setEnabled(any);
    const QString selected =
        currentScenario() < 0 ? QString() : model_->trends()->scenarios[currentScenario()].name;
    model_->setTrends(any ? std::shared_ptr<const Trends>(lanes_, &(*lanes_)[lane_->currentIndex()])
                          : nullptr);
    summary_->clear();
    const int ticks = any ? std::min(flipWindow, int(model_->trends()->runs.size())) : 0;
    const int perInstall = ticks * tickPitch / fontMetrics().horizontalAdvance('0') + 13;
    prepareTable(*table_, tr("History by scenario"),
                 QList{14} +
                     QList<int>(model_->columnCount() - HistoryModel::FirstInstallColumn, perInstall));
    if (!any) {
        QAction* next = session_.name().isEmpty() ? actions_.open : actions_.runAll;
        return placeholder_->showMessage(
            {"history",
             Tone::Muted,
             tr("No runs have been recorded"),
             store_.isEmpty() ? tr("Each run that finishes is recorded here, with its durations and metrics.")
                              : tr("Choose the folder that was given to atlas history add."),
             {Remedy::of(next),
              {tr("Open a history store…"), [this] { chooseSource(source_->count() - 1); }}}});
    }
    const Trends& trends = *model_->trends();
    const int flipping = int(std::ranges::count_if(trends.scenarios, &ScenarioTrend::flips));
    QStringList facts{tr("%Ln run(s)", nullptr, int(trends.runs.size())),
                      trends.runs.back().green ? tr("the latest passed") : tr("the latest failed")};
    if (trends.runs.back().partial)
        facts.last() = tr("%1, but was partial").arg(facts.last());
    table_->setColumnHidden(HistoryModel::FlipsColumn, flipping == 0);
    if (flipping > 0)
        facts += tr("%Ln scenario(s) flipping between pass and fail", nullptr, flipping);
    summary_->setText("  " + Wording::dotted(facts));
    if (const auto found = std::ranges::find(trends.scenarios, selected, &ScenarioTrend::name);
        found != trends.scenarios.end())
        table_->setCurrentIndex(
            proxy_->mapFromSource(model_->index(int(found - trends.scenarios.begin()), 0)));
    showScenario();
    placeholder_->showContent();
}

int HistoryPage::currentScenario() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.isEmpty() ? -1 : proxy_->mapToSource(rows.first()).row();
}

void HistoryPage::showScenario() {
    const int scenario = currentScenario();
    const QString chosen = metric_->currentText();
    metric_->clear();
    metric_->addItem(tr("Duration"));
    if (scenario >= 0)
        metric_->addItems(model_->trends()->scenarios[scenario].metricKeys());
    metric_->setCurrentText(chosen);
    metric_->setEnabled(metric_->count() > 1);
    allScenarios_->setVisible(scenario >= 0);
    chartTitle_->setText(scenario < 0 ? tr("All scenarios of each whole run")
                                      : visibleLine(model_->trends()->scenarios[scenario].name.left(500)));
    opened_ = {};
    if (const Trends* trends = model_->trends())
        opened_ = scenario < 0 ? latestSpot(*trends) : spotToOpen(trends->scenarios[scenario]);
    showChart();
}

void HistoryPage::openSpot(Spot spot) {
    opened_ = spot;
    const bool exists = spot.run >= 0 && !model_->trends()->installs.isEmpty();
    result_->setVisible(exists);
    if (!exists)
        return;
    chart_->markSpot(spot);
    result_->showResult(*model_->trends(), currentScenario(), spot);
}

void HistoryPage::showChart() {
    chart_->showTrend(model_->trends() != nullptr ? std::shared_ptr<const Trends>(lanes_, model_->trends())
                                                  : nullptr,
                      currentScenario(), metric_->currentIndex() > 0 ? metric_->currentText() : QString());
    openSpot(opened_);
}

void HistoryPage::exportDashboard() {
    const QString title = store_.isEmpty() ? session_.name() : QFileInfo(store_).completeBaseName();
    exporter_.offer(
        {{export_->text(), "history.html", tr("Web pages (*.html)"),
          [title, lanes = lanes_](const QString& path) { return writeDashboard(*lanes, title, path); }}});
}

} // namespace atlas::gui
