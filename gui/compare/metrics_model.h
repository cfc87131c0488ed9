#pragma once

#include "gui/compare/sheet.h"

#include <QAbstractTableModel>

namespace atlas::gui {

/// Every metric of a sheet: its test, its key, the baseline's value, and each other side's value and ratio.
class MetricsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSheet(std::shared_ptr<const Sheet> sheet);
    /// The first row of a test's metrics, and the one after its last.
    std::pair<int, int> rowsOf(const QString& test) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { TestColumn, KeyColumn, BaselineColumn };
    static int sideOf(int column) { return (column - KeyColumn) / 2; }
    static bool isRatio(int column) { return column > BaselineColumn && column % 2 == 0; }

    std::shared_ptr<const Sheet> sheet_ = std::make_shared<Sheet>();
};

} // namespace atlas::gui
