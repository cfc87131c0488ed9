#include "gui/history/history_model.h"

#include "core/base/text.h"
#include "gui/style/icons.h"
#include "gui/style/state.h"
#include "gui/style/wording.h"
#include "gui/widgets/name_delegate.h"

#include <QPainter>

#include <span>

namespace atlas::gui {
namespace {

constexpr int knownFlag = 0x10;

/// The newest tick stands next to the newest duration.
int endOfTicks(const QRect& cell, const QFontMetrics& font) {
    return cell.right() - font.horizontalAdvance("000.00 s") - 10;
}

class OutcomeStrip : public NameDelegate {
public:
    using NameDelegate::NameDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QByteArray outcomes = index.data(HistoryModel::outcomesRole).toByteArray();
        NameDelegate::paint(painter, option, index);
        int x = endOfTicks(option.rect, option.fontMetrics) - tickPitch * int(outcomes.size());
        for (const char value : outcomes) {
            const auto outcome = Outcome(value & ~knownFlag);
            const Tone tone = (value & knownFlag) != 0 ? Tone::Violet : lookOf(stateOf(outcome)).tone;
            const int height = outcome == Outcome::Failed ? 15 : outcome == Outcome::Passed ? 7 : 2;
            const QRect tick(x, option.rect.center().y() + 8 - height, 4, height);
            painter->fillRect(tick & option.rect, tint(tone, outcome == Outcome::Passed ? 0.7 : 1));
            x += tickPitch;
        }
    }
};

} // namespace

QAbstractItemDelegate* outcomeStripDelegate(QObject* parent) {
    return new OutcomeStrip(parent);
}

int ticksAfter(int x, const QRect& cell, const QFontMetrics& font) {
    const int end = endOfTicks(cell, font);
    return x >= end ? -1 : (end - 1 - x) / tickPitch;
}

void HistoryModel::setTrends(std::shared_ptr<const Trends> trends) {
    beginResetModel();
    trends_ = std::move(trends);
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !trends_ ? 0 : int(trends_->scenarios.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstInstallColumn + int(trends_ ? trends_->installs.size() : 0);
}

QVariant HistoryModel::seriesData(const TrendSeries& series, int role) const {
    QByteArray outcomes;
    Counts counts;
    for (const TrendPoint& point :
         std::span(series.points).last(std::min<size_t>(flipWindow, series.points.size()))) {
        outcomes += char(int(point.outcome) | (trends_->resultAt(point).known.isEmpty() ? 0 : knownFlag));
        counts.add(point.outcome);
    }
    switch (role) {
    case outcomesRole:
        return outcomes;
    case sortRole:
        return counts.failed;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return Wording::counts(counts);
    case Qt::DisplayRole:
        return !series.points.empty() && series.points.back().outcome != Outcome::Skipped &&
                       series.points.back().duration
                   ? Wording::duration(series.points.back().duration.value_or(Duration()))
                   : QString();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return color(Tone::Muted);
    default:
        return {};
    }
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const ScenarioTrend& scenario = trends_->scenarios[index.row()];
    if (index.column() >= FirstInstallColumn)
        return seriesData(scenario.series[index.column() - FirstInstallColumn], role);
    if (index.column() == NameColumn) {
        if (role == Qt::ToolTipRole)
            return Wording::plainTip(scenario.name);
        if (role == sortRole)
            return index.row();
        return role == Qt::DisplayRole ? visibleLine(scenario.name.left(500)) : QVariant();
    }
    const int flips =
        scenario.flips() ? std::ranges::max_element(scenario.series, {}, &TrendSeries::flips)->flips : 0;
    if (role == sortRole)
        return flips;
    if (flips > 0 && role == Qt::DecorationRole)
        return icon("flip", Tone::Orange);
    return flips > 0 && role == Qt::DisplayRole ? tr("%Ln flip(s)", nullptr, flips) : QVariant();
}

QVariant HistoryModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole && section >= FirstInstallColumn)
        return int(Qt::AlignRight);
    if (role != Qt::DisplayRole)
        return {};
    if (section >= FirstInstallColumn)
        return trends_ ? visibleLine(trends_->installs.value(section - FirstInstallColumn)) : QString();
    return section == NameColumn ? tr("Scenario") : tr("Flips");
}

} // namespace atlas::gui
