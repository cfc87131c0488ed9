#pragma once

#include "core/history/trends.h"

#include <QAbstractTableModel>

#include <memory>

class QAbstractItemDelegate;
class QFontMetrics;

namespace atlas::gui {

/// The scenarios of one lane, with a column of recent outcomes for each install.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NameColumn, FlipsColumn, FirstInstallColumn };
    static constexpr int sortRole = Qt::UserRole;
    /// The latest outcomes, oldest first, a byte for each, for outcomeStripDelegate.
    static constexpr int outcomesRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void setTrends(std::shared_ptr<const Trends> trends);
    const Trends* trends() const { return trends_.get(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant seriesData(const TrendSeries& series, int role) const;

    std::shared_ptr<const Trends> trends_;
};

constexpr int tickPitch = 5;

/// Draws the outcomes as ticks: tall for a failure, so that colour is not the only signal.
QAbstractItemDelegate* outcomeStripDelegate(QObject* parent);
/// How many results lie after the one whose tick is at `x`, in a cell of this view; negative right of the
/// ticks.
int ticksAfter(int x, const QRect& cell, const QFontMetrics& font);

} // namespace atlas::gui
