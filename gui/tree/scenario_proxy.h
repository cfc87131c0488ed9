#pragma once

#include "gui/results/scenario_model.h"

#include <QSortFilterProxyModel>

namespace atlas::gui {

/// Hides what the model's filter leaves out, and sorts.
class ScenarioProxy : public QSortFilterProxyModel {
    Q_OBJECT
public:
    explicit ScenarioProxy(ScenarioModel& model, QObject* parent = nullptr);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    ScenarioModel& model_;
};

} // namespace atlas::gui
