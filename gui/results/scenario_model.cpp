#include "gui/results/scenario_model.h"

#include "core/background/job.h"
#include "gui/style/wording.h"

#include <QIcon>

namespace atlas::gui {

ScenarioModel::ScenarioModel(QObject* parent)
    : QAbstractItemModel(parent), tree_(std::make_shared<ScenarioTree>()) {}

void ScenarioModel::setTree(std::shared_ptr<ScenarioTree> tree) {
    beginResetModel();
    tree_ = destroyedInBackground(std::move(tree));
    planned_.clear();
    current_.clear();
    keptExtras_.clear();
    if (filter_.isActive())
        applyFilter();
    endResetModel();
    emit updated();
}

void ScenarioModel::setFilter(ScenarioFilter filter) {
    emit layoutAboutToBeChanged();
    filter_ = std::move(filter);
    applyFilter();
    emit layoutChanged();
    emit updated();
}

void ScenarioModel::applyFilter() {
    const auto show = [this](Node& node, bool matches) {
        const bool shown =
            matches && (filter_.groups.isEmpty() || filter_.groups.contains(groupOf(node.state)));
        node.matches = matches;
        if (std::exchange(node.shown, shown) != shown && node.children.empty())
            ScenarioTree::recount(node);
    };
    for (Node* owner : std::as_const(tree_->classes))
        owner->matches = false;
    for (Node* scenario : tree_->scenarios) {
        Scenario described = tree_->suite->scenarios[scenario->scenario];
        show(*scenario, filter_.matches(described));
        bool any = scenario->matches;
        for (const auto& row : scenario->children) {
            described.name = row->name;
            show(*row, scenario->matches || filter_.matches(described));
            any = any || row->matches;
        }
        (scenario->parent->kind == Node::Kind::Class ? scenario->parent : scenario->parent->parent)
            ->matches |= any;
    }
    for (Node* owner : std::as_const(tree_->classes)) {
        for (auto last = owner->children.rbegin(); (*last)->kind == Node::Kind::Extra; ++last)
            show(**last,
                 owner->matches || filter_.matches({.name = (*last)->name, .className = owner->name}));
    }
}

const Node& ScenarioModel::nodeOf(const QModelIndex& index) {
    return *static_cast<const Node*>(index.constInternalPointer());
}

const Node* ScenarioModel::nodeAt(const QModelIndex& index) {
    return static_cast<const Node*>(index.data(nodeRole).value<void*>());
}

QModelIndex ScenarioModel::indexOf(const Node& node, int column) const {
    return node.parent == nullptr ? QModelIndex() : createIndex(node.row, column, &node);
}

std::optional<Duration> ScenarioModel::durationOf(const Node& node) const {
    if (node.kind == Node::Kind::Class) {
        if (const auto record = tree_->records.constFind(node.name); record != tree_->records.cend())
            return record->wallClock;
        return std::nullopt;
    }
    if (node.kind == Node::Kind::Namespace) {
        std::optional<Duration> sum;
        for (const auto& child : node.children) {
            if (const auto part = durationOf(*child))
                sum = sum.value_or(Duration()) + *part;
        }
        return sum;
    }
    const auto& states = node.tally.states;
    const bool ran =
        node.tally.duration > Duration() || states[int(State::Passed)] + states[int(State::Failed)] > 0;
    return ran ? std::optional(node.tally.duration) : std::nullopt;
}

QModelIndex ScenarioModel::index(int row, int column, const QModelIndex& parent) const {
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= ColumnCount)
        return {};
    return createIndex(row, column, (parent.isValid() ? nodeOf(parent) : tree_->root).children[row].get());
}

QModelIndex ScenarioModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(*nodeOf(child).parent) : QModelIndex();
}

int ScenarioModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : int((parent.isValid() ? nodeOf(parent) : tree_->root).children.size());
}

int ScenarioModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QString ScenarioModel::resultText(const Node& node) const {
    if (!node.children.empty())
        return Wording::counts(node.tally.counts());
    const QString state = node.state == State::Idle ? QString() : lookOf(node.state).name;
    return node.tally.isStale() ? tr("%1, stale").arg(state) : state;
}

QVariant ScenarioModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Node& node = nodeOf(index);
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case nodeRole:
        return QVariant::fromValue(index.internalPointer());
    case Qt::DisplayRole:
        if (index.column() == DurationColumn) {
            const auto duration = durationOf(node);
            return duration ? Wording::duration(*duration) : QString();
        }
        return isName ? node.label : resultText(node);
    case Qt::DecorationRole:
        if (Look look = lookOf(node.tally.state()); isName) {
            look.tone = node.tally.isStale() ? Tone::Faint : look.tone;
            return look.icon();
        }
        return {};
    case Qt::AccessibleTextRole:
        return isName ? node.label + ", " + lookOf(node.tally.state()).name : data(index, Qt::DisplayRole);
    case Qt::ToolTipRole:
        if (index.column() == DurationColumn && node.kind == Node::Kind::Class)
            return tr("Wall clock, boot included");
        return Wording::plainTip(isName ? node.name : resultText(node));
    case Qt::ForegroundRole:
        if (isName)
            return node.tally.isStale() ? color(Tone::Muted) : QVariant();
        return color(Tone::Muted);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (index.column() == DurationColumn ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant ScenarioModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole && section == DurationColumn)
        return int(Qt::AlignRight);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Scenario"), tr("Result"), tr("Duration")}.value(section);
}

} // namespace atlas::gui
