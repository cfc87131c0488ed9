#pragma once

#include "core/background/job.h"
#include "gui/history/result_pane.h"
#include "gui/widgets/page.h"

#include <vector>

class QComboBox;
class QLineEdit;
class QSortFilterProxyModel;
class QToolButton;
class QTreeView;

namespace atlas::gui {

class Actions;
class Exporter;
class HistoryModel;
class Label;
class Placeholder;
class Session;
class TrendChart;

/// The trends of the window's own runs, or of any history store.
class HistoryPage : public Page {
    Q_OBJECT
public:
    HistoryPage(const Session& session, const Actions& actions, Exporter& exporter);

    void openStore(const QString& folder);
    bool focusSearch() override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseSource(int item);
    void showStore(const QString& store);
    void load();
    void showLane();
    void showScenario();
    void showChart();
    void openSpot(Spot spot);
    void openTickAt(const QPoint& position);
    int currentScenario() const;
    void exportDashboard();

    const Session& session_;
    const Actions& actions_;
    Exporter& exporter_;
    QString store_; ///< Empty for the window's own.
    bool outdated_ = true;
    std::shared_ptr<const std::vector<Trends>> lanes_;
    HistoryModel* model_;
    QSortFilterProxyModel* proxy_;
    QComboBox *source_, *lane_, *metric_;
    QLineEdit* search_;
    QToolButton* export_;
    Label *summary_, *chartTitle_;
    QTreeView* table_;
    TrendChart* chart_;
    ResultPane* result_;
    QToolButton* allScenarios_;
    Spot opened_;
    Placeholder* placeholder_;
    Job loading_;
};

} // namespace atlas::gui
