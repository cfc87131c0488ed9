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
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace atlas::gui {

HistoryPage::HistoryPage(const Session& session, const Actions& actions, Exporter& exporter)
    : session_(session), actions_(actions), exporter_(exporter), model_(new HistoryModel(this)),
      proxy_(new QSortFilterProxyModel(this)), source_(new QComboBox), lane_(new QComboBox),
      metric_(new QComboBox), search_(searchField(tr("Search scenarios"))),
      export_(iconButton("export", tr("Export as a web page…"), [this] { exportDashboard(); })),
      summary_(new Label({}, Tone::Muted)), chartTitle_(Label::heading({})), table_(new QTreeView),
      chart_(new TrendChart) {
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
    table_->setTextElideMode(Qt::ElideLeft);
    table_->setItemDelegate(outcomeStripDelegate(this));
    table_->setSortingEnabled(true);
    table_->sortByColumn(HistoryModel::FlipsColumn, Qt::DescendingOrder);
    placeholder_ = new Placeholder(
        splitter("history", Qt::Vertical,
                 {table_, boxed(column({bar({chartTitle_, stretch, metric_}), chart_}))}, {55, 45}));
    placeholder_->setObjectName("historyPlaceholder");
    setLayout(column({bar({source_, lane_, summary_, stretch, search_, export_}), placeholder_}));
    setFocusProxy(table_);

    connect(source_, &QComboBox::activated, this, &HistoryPage::chooseSource);
    connect(lane_, &QComboBox::activated, this, &HistoryPage::showLane);
    connect(metric_, &QComboBox::activated, this, &HistoryPage::showChart);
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
        [store = store_.isEmpty() ? Archive(session_.workspace.assembly()).historyStore()
                                  : store_]() -> Expected<Lanes> {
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
    const int perInstall = outcomeStripWidth / fontMetrics().horizontalAdvance('0') + 10;
    prepareTable(*table_, tr("History by scenario"),
                 QList{18} +
                     QList<int>(model_->columnCount() - HistoryModel::FirstInstallColumn, perInstall));
    if (!any) {
        QAction* next = session_.workspace.path().isEmpty() ? actions_.open : actions_.runAll;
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
    chartTitle_->setText(scenario < 0 ? tr("All scenarios of each run")
                                      : visibleLine(model_->trends()->scenarios[scenario].name.left(500)));
    showChart();
}

void HistoryPage::showChart() {
    chart_->showTrend(model_->trends() != nullptr ? std::shared_ptr<const Trends>(lanes_, model_->trends())
                                                  : nullptr,
                      currentScenario(), metric_->currentIndex() > 0 ? metric_->currentText() : QString());
}

void HistoryPage::exportDashboard() {
    const QString title =
        QFileInfo(store_.isEmpty() ? session_.workspace.assembly() : store_).completeBaseName();
    exporter_.offer(
        {{export_->text(), "history.html", tr("Web pages (*.html)"),
          [title, lanes = lanes_](const QString& path) { return writeDashboard(*lanes, title, path); }}});
}

} // namespace atlas::gui
