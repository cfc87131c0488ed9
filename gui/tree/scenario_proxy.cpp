#include "gui/tree/scenario_proxy.h"

namespace atlas::gui {

ScenarioProxy::ScenarioProxy(ScenarioModel& model, QObject* parent)
    : QSortFilterProxyModel(parent), model_(model) {
    setSourceModel(&model);
}

bool ScenarioProxy::filterAcceptsRow(int row, const QModelIndex& parent) const {
    return ScenarioModel::nodeOf(model_.index(row, 0, parent)).tally.shown > 0;
}

bool ScenarioProxy::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    if (left.column() == ScenarioModel::DurationColumn)
        return model_.durationOf(ScenarioModel::nodeOf(left)) <
               model_.durationOf(ScenarioModel::nodeOf(right));
    if (left.column() == ScenarioModel::ResultColumn)
        return ScenarioModel::nodeOf(left).tally.state() > ScenarioModel::nodeOf(right).tally.state();
    return left.row() < right.row();
}

} // namespace atlas::gui
