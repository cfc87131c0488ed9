#include "gui/tree/scenario_view.h"

#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/table.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace atlas::gui {
namespace {

/// Shows a group's counts as icons with numbers.
class CountsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Node& node = *ScenarioModel::nodeAt(index);
        const int install = index.column() - ScenarioModel::firstResultColumn;
        if (node.children.empty() || install < 0 || install >= int(node.cells.size()))
            return QStyledItemDelegate::paint(painter, option, index);
        const Tally& tally = node.cells[install].tally;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        painter->setClipRect(option.rect);
        QRect area = option.rect.adjusted(5, 0, 0, 0);
        for (const StateGroup group : stateGroups) {
            const int count = tally.count(group);
            if (count == 0)
                continue;
            const bool doubtful = group == StateGroup::Passed && tally.states[int(State::PassesAlone)] > 0;
            const Look look = lookOf(doubtful ? State::PassesAlone : stateOf(group));
            const QString text = Wording::number(count);
            if (area.left() > option.rect.left() + 5 &&
                area.width() < 15 + option.fontMetrics.horizontalAdvance(text))
                break;
            paintIcon(*painter, {area.x(), area.y(), 12, area.height()}, look.iconName,
                      color(tally.isStale() ? Tone::Faint : look.tone), 12);
            painter->setPen(color(Tone::Muted));
            painter->drawText(area.adjusted(15, 0, 0, 0), Qt::AlignVCenter, text);
            area.setLeft(area.left() + 23 + option.fontMetrics.horizontalAdvance(text));
        }
        painter->restore();
    }

protected:
    /// In a narrow column, a result's icon alone says more than a stump of its name.
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const int needed =
            option->decorationSize.width() + 20 + option->fontMetrics.horizontalAdvance(option->text);
        if (index.column() != ScenarioModel::nameColumn && !option->icon.isNull() &&
            needed > option->rect.width())
            option->text.clear();
    }
};

template <typename Visit>
void forEachShown(const Node& parent, const Visit& visit) {
    for (const auto& child : parent.children) {
        if (child->tally.shown > 0) {
            visit(*child);
            forEachShown(*child, visit);
        }
    }
}

} // namespace

ScenarioView::ScenarioView(ScenarioModel& model, QWidget* parent)
    : QTreeView(parent), model_(model), proxy_(new ScenarioProxy(model, this)) {
    setObjectName("scenarioTree");
    connect(proxy_, &QAbstractItemModel::modelAboutToBeReset, this, &ScenarioView::rememberSelection);
    setModel(proxy_);
    connect(proxy_, &QAbstractItemModel::modelReset, this, &ScenarioView::prepareColumns);
    connect(proxy_, &QAbstractItemModel::modelReset, this, &ScenarioView::restoreSelection);
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new CountsDelegate(this));
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    prepareColumns();
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        if (restoring_)
            return;
        sortedBy_ =
            column < 0
                ? std::nullopt
                : std::optional(column >= model_.durationColumn() ? column - model_.columnCount() : column);
        sortOrder_ = order;
    });

    const auto remember = [this](const QModelIndex& index) {
        if (!restoring_)
            expansion_.insert(ScenarioModel::nodeAt(index)->key(), isExpanded(index));
    };
    connect(this, &QTreeView::expanded, remember);
    connect(this, &QTreeView::collapsed, remember);
}

void ScenarioView::prepareColumns() {
    const QScopedValueRollback guard(restoring_, true);
    const int installs = int(model_.tree().installs.size());
    if (std::exchange(columns_, model_.columnCount()) != model_.columnCount())
        prepareTable(*this, tr("Scenarios"), QList<int>(installs, installs > 1 ? 13 : 17) + QList{11, 4});
    int column = sortedBy_.value_or(-1);
    if (sortedBy_)
        column = column < 0 ? column + columns_ : std::min(column, installs);
    if (column != header()->sortIndicatorSection() || column != proxy_->sortColumn())
        sortByColumn(column, sortOrder_);
}

Json ScenarioView::saved() const {
    constexpr size_t mostKeys = 100;
    Json json{{"selected", Json::array()}, {"descending", sortOrder_ == Qt::DescendingOrder}};
    if (sortedBy_)
        json["sortedBy"] = *sortedBy_;
    if (currentNode() != nullptr)
        json["current"] = currentNode()->key();
    for (const Node* node : selectedNodes()) {
        if (json["selected"].size() < mostKeys)
            json["selected"].push_back(node->key());
    }
    return json;
}

void ScenarioView::restore(const JsonInput& saved) {
    const auto keys = saved.at("selected").get<QStringList>();
    selectedKeys_ = {keys.begin(), keys.end()};
    currentKey_ = saved.value("current", QString());
    sortedBy_ = saved.contains("sortedBy") ? std::optional(saved.at("sortedBy").get<int>()) : std::nullopt;
    sortOrder_ = saved.at("descending").get<bool>() ? Qt::DescendingOrder : Qt::AscendingOrder;
}

const Node* ScenarioView::currentNode() const {
    return selectionModel()->hasSelection() ? ScenarioModel::nodeAt(currentIndex()) : nullptr;
}

std::vector<const Node*> ScenarioView::selectedNodes() const {
    std::vector<const Node*> nodes;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            nodes.push_back(ScenarioModel::nodeAt(proxy_->index(row, 0, range.parent())));
    }
    return nodes;
}

void ScenarioView::reveal(const Node& node) {
    selectionModel()->setCurrentIndex(indexOf(node),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(indexOf(node));
}

void ScenarioView::setAllExpanded(bool expanded) {
    expansion_.clear();
    allExpanded_ = expanded;
    restoreExpansion();
}

void ScenarioView::restoreExpansion() {
    scheduleDelayedItemsLayout(); // While one is pending, expanding a row only takes note of it.
    for (const auto& space : model_.tree().root.children)
        expandAsRemembered(*space);
}

void ScenarioView::expandAsRemembered(const Node& node) {
    constexpr int fewScenarios = 300;
    if (node.children.empty() || node.tally.shown == 0)
        return;
    const QScopedValueRollback guard(restoring_, true);
    const bool few = model_.tree().root.tally.shown <= fewScenarios;
    const bool usual = node.kind <= Node::Kind::Namespace || allExpanded_.value_or(few);
    const bool found = few && model_.filter().isActive() && allExpanded_.value_or(true);
    setExpanded(indexOf(node), found || expansion_.value(node.key(), usual));
    for (const auto& child : node.children)
        expandAsRemembered(*child);
}

void ScenarioView::reset() {
    QTreeView::reset();
    restoreExpansion();
}

void ScenarioView::rowsInserted(const QModelIndex& parent, int first, int last) {
    QTreeView::rowsInserted(parent, first, last);
    if (parent.isValid() && proxy_->rowCount(parent) == 1)
        return expandAsRemembered(*ScenarioModel::nodeAt(parent));
    for (int row = first; row <= last; ++row)
        expandAsRemembered(*ScenarioModel::nodeAt(proxy_->index(row, 0, parent)));
}

void ScenarioView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    emit chosenChanged();
}

void ScenarioView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    emit chosenChanged();
}

void ScenarioView::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
    // The base class searches all laid-out rows for each changed one. Ours never change their size, so
    // a repaint will do, except for the current row, of which a screen reader must hear.
    const QModelIndex current = currentIndex();
    if (current.parent() == first.parent() && current.row() >= first.row() && current.row() <= last.row())
        QTreeView::dataChanged(current, current, roles);
    viewport()->update();
}

QModelIndex ScenarioView::indexOf(const Node& node) const {
    return proxy_->mapFromSource(model_.indexOf(node));
}

void ScenarioView::rememberSelection() {
    if (model_.tree().root.children.empty())
        return;
    selectedKeys_.clear();
    for (const Node* node : selectedNodes())
        selectedKeys_.insert(node->key());
    currentKey_ = currentNode() != nullptr ? currentNode()->key() : QString();
    scrolledTo_ = verticalScrollBar()->value();
}

void ScenarioView::restoreSelection() {
    QItemSelection selection;
    if (!selectedKeys_.isEmpty()) {
        forEachShown(model_.tree().root, [&](const Node& node) {
            const QString key = node.key();
            if (!selectedKeys_.contains(key))
                return;
            const QModelIndex index = indexOf(node);
            const QModelIndex end = index.siblingAtColumn(model_.columnCount() - 1);
            if (!selection.isEmpty() && selection.last().bottomRight() == end.siblingAtRow(end.row() - 1))
                selection.last() = {selection.last().topLeft(), end};
            else
                selection.select(index, end);
            if (key == currentKey_)
                selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        });
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (scrolledTo_ > 0) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolledTo_);
    }
}

} // namespace atlas::gui
