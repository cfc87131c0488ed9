#include "gui/timing/timing_model.h"

#include "core/base/text.h"
#include "gui/style/state.h"
#include "gui/style/wording.h"

#include <QIcon>

namespace atlas::gui {
namespace {

int alignmentOf(int column) {
    if (column == TimingModel::WorkerColumn)
        return Qt::AlignCenter;
    const bool isText = column == TimingModel::ClassColumn || column == TimingModel::ResultsColumn;
    return Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight);
}

State stateOfBar(const Timeline::Bar& bar) {
    if (!bar.endedAt)
        return State::Running;
    if (bar.red)
        return bar.died ? State::Crashed : State::Failed;
    return bar.counts.passed > 0 ? State::Passed : State::Skipped;
}

} // namespace

void TimingModel::follow(const Timeline& timeline) {
    const auto& bars = timeline.bars();
    const auto rowOf = [&](size_t index) { return Row{bars[index], timeline.wallClockOf(bars[index])}; };
    if (!rows_.empty() &&
        (bars.size() < rows_.size() || bars.front().startedAt != rows_.front().bar.startedAt)) {
        beginRemoveRows({}, 0, rowCount() - 1);
        rows_.clear();
        endRemoveRows();
    }
    for (int row = 0; row < rowCount(); ++row) {
        if (!rows_[row].bar.endedAt) {
            rows_[row] = rowOf(row);
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        }
    }
    if (bars.size() > rows_.size()) {
        beginInsertRows({}, rowCount(), int(bars.size()) - 1);
        while (rows_.size() < bars.size())
            rows_.push_back(rowOf(rows_.size()));
        endInsertRows();
    }
}

QVariant TimingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto& [bar, wallClock] = rows_[index.row()];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::ToolTipRole)
        return Wording::plainTip(bar.className);
    if (role == Qt::DecorationRole && index.column() == ClassColumn)
        return lookOf(stateOfBar(bar)).icon();
    if (role != Qt::DisplayRole && role != sortRole)
        return {};
    const auto time = [role](Duration duration) {
        return role == sortRole ? QVariant(duration.count()) : QVariant(formatSeconds(duration));
    };
    switch (index.column()) {
    case WallClockColumn:
        return time(wallClock);
    case BootColumn:
        return time(std::max(Duration(), wallClock - bar.scenarioTime));
    case ScenariosColumn:
        return time(bar.scenarioTime);
    case WorkerColumn:
        return bar.slot + 1;
    case ResultsColumn:
        return role == sortRole ? QVariant(bar.counts.failed) : QVariant(Wording::counts(bar.counts));
    default:
        return bar.label;
    }
}

QVariant TimingModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Class"),     tr("Wall clock"), tr("Boot and shutdown"),
                       tr("Scenarios"), tr("Worker"),     tr("Results")}
        .value(section);
}

} // namespace atlas::gui
