#pragma once

#include "gui/results/timeline.h"

#include <QAbstractTableModel>

namespace atlas::gui {

/// A timeline's bars as rows.
class TimingModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column {
        ClassColumn,
        WallClockColumn,
        BootColumn,
        ScenariosColumn,
        WorkerColumn,
        ResultsColumn,
        ColumnCount
    };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Takes the timeline's present figures.
    void follow(const Timeline& timeline);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Timeline::Bar bar;
        Duration wallClock{};
    };

    std::vector<Row> rows_;
};

} // namespace atlas::gui
