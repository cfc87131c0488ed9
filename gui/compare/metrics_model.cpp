#include "gui/compare/metrics_model.h"

#include "core/base/text.h"
#include "gui/style/wording.h"

namespace atlas::gui {

void MetricsModel::setSheet(std::shared_ptr<const Sheet> sheet) {
    beginResetModel();
    sheet_ = std::move(sheet);
    endResetModel();
}

std::pair<int, int> MetricsModel::rowsOf(const QString& test) const {
    const std::vector<SheetMetric>& all = sheet_->metrics;
    return {int(std::ranges::lower_bound(all, test, std::less<>(), &SheetMetric::test) - all.begin()),
            int(std::ranges::upper_bound(all, test, std::less<>(), &SheetMetric::test) - all.begin())};
}

int MetricsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(sheet_->metrics.size());
}

int MetricsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + 2 * int(sheet_->sides.size());
}

QVariant MetricsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SheetMetric& metric = sheet_->metrics[index.row()];
    if (index.column() < BaselineColumn) {
        const QString& text = index.column() == TestColumn ? metric.test : metric.key;
        if (role == Qt::ToolTipRole)
            return Wording::plainTip(text);
        return role == Qt::DisplayRole ? visibleLine(text.left(500)) : QVariant();
    }
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::FontRole && isRatio(index.column()))
        return scaledFont(1, QFont::DemiBold);
    if (role != Qt::DisplayRole)
        return {};
    const std::optional<double> value = metric.values[sideOf(index.column())];
    if (!isRatio(index.column()))
        return value ? formatMetric(*value) : "–";
    const auto ratio = ratioToBaseline(value, metric.values.front());
    return ratio ? formatDecimal(*ratio, 2) + 'x' : QString();
}

QVariant MetricsModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole && section >= BaselineColumn)
        return int(Qt::AlignRight);
    if (role != Qt::DisplayRole)
        return {};
    if (section < BaselineColumn)
        return section == TestColumn ? tr("Scenario") : tr("Metric");
    return isRatio(section) ? tr("Ratio") : sheet_->sides.value(sideOf(section));
}

} // namespace atlas::gui
