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
    const Node& one = ScenarioModel::nodeOf(left);
    const Node& other = ScenarioModel::nodeOf(right);
    if (left.column() == model_.durationColumn())
        return model_.durationOf(one) < model_.durationOf(other);
    if (left.column() == model_.orderColumn())
        return ScenarioModel::orderOf(one).value_or(INT_MAX) <
               ScenarioModel::orderOf(other).value_or(INT_MAX);
    if (const auto install = model_.installOf(left.column()))
        return one.cells[*install].tally.state() > other.cells[*install].tally.state();
    return left.row() < right.row();
}

} // namespace atlas::gui
