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
    changedRows_.clear();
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
            matches && (filter_.groups.isEmpty() || filter_.groups.contains(groupOf(node.state())));
        node.matches = matches;
        if (std::exchange(node.shown, shown) != shown && node.children.empty())
            node.recount();
    };
    for (Node* owner : std::as_const(tree_->classes))
        owner->matches = false;
    for (Node* scenario : tree_->scenarios) {
        Scenario described = tree_->all.scenarios[scenario->scenario];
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

std::optional<int> ScenarioModel::installOf(int column) const {
    return column >= firstResultColumn && column < durationColumn()
               ? std::optional(column - firstResultColumn)
               : std::nullopt;
}

std::optional<Duration> ScenarioModel::durationOf(const Node& node, std::optional<int> install) const {
    std::optional<Duration> found;
    if (node.kind == Node::Kind::Class) {
        for (int each = 0; each < int(node.cells.size()); ++each) {
            if (node.cells[each].run && install.value_or(each) == each)
                found = std::max(found, node.cells[each].run->wallClock);
        }
        return found;
    }
    if (node.kind < Node::Kind::Class) {
        for (const auto& child : node.children) {
            if (const auto part = durationOf(*child, install))
                found = found.value_or(Duration()) + *part;
        }
        return found;
    }
    const Tally& tally = install ? node.cells[*install].tally : node.tally;
    const bool ran =
        tally.duration > Duration() || tally.count(StateGroup::Passed) + tally.states[int(State::Failed)] > 0;
    return ran ? std::optional(tally.duration) : std::nullopt;
}

std::optional<int> ScenarioModel::orderOf(const Node& node) {
    std::optional<int> earliest;
    if (node.kind <= Node::Kind::Class)
        return earliest;
    node.forEachLeaf([&earliest](const Node& leaf) {
        const auto& result = leaf.cells[leaf.worstInstall()].result;
        if (result && result->position >= 0)
            earliest = std::min(earliest.value_or(result->position), result->position);
    });
    return earliest;
}

QModelIndex ScenarioModel::index(int row, int column, const QModelIndex& parent) const {
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= columnCount())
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
    return orderColumn() + 1;
}

QString ScenarioModel::resultText(const Node& node, int install) const {
    const Cell& cell = node.cells[install];
    if (!node.children.empty())
        return Wording::counts(cell.tally.counts());
    if (cell.absent)
        return tr("Absent");
    const QString state = cell.state() == State::Idle ? QString() : lookOf(cell.state()).name;
    return cell.tally.isStale() ? tr("%1, stale").arg(state) : state;
}

QString ScenarioModel::textOf(const Node& node, int column) const {
    if (const auto install = installOf(column))
        return resultText(node, *install);
    if (column == durationColumn()) {
        const auto duration = durationOf(node);
        return duration ? Wording::duration(*duration) : QString();
    }
    if (column == orderColumn()) {
        const auto order = orderOf(node);
        return order ? Wording::number(*order + 1) : QString();
    }
    return node.label;
}

QVariant ScenarioModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Node& node = nodeOf(index);
    const bool isName = index.column() == nameColumn;
    const auto install = installOf(index.column());
    const Tally& tally = install ? node.cells[*install].tally : node.tally;
    switch (role) {
    case nodeRole:
        return QVariant::fromValue(index.internalPointer());
    case Qt::DisplayRole:
        return textOf(node, index.column());
    case Qt::DecorationRole:
        if (Look look = lookOf(tally.state());
            isName || (install && node.cells.size() > 1 && tally.state() != State::Idle)) {
            look.tone = tally.isStale() ? Tone::Faint : look.tone;
            return look.icon();
        }
        return {};
    case Qt::AccessibleTextRole:
        return isName ? node.label + ", " + lookOf(tally.state()).name : textOf(node, index.column());
    case Qt::ToolTipRole:
        if (index.column() == durationColumn() && node.kind == Node::Kind::Class)
            return tr("Wall clock, boot included");
        return Wording::plainTip(isName ? node.name : textOf(node, index.column()));
    case Qt::ForegroundRole:
        return !isName || tally.isStale() ? color(Tone::Muted) : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (index.column() >= durationColumn() ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant ScenarioModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole && section >= durationColumn())
        return int(Qt::AlignRight);
    if (role == Qt::ToolTipRole && section == orderColumn())
        return tr("The order in which the scenarios of a class ran");
    if (role != Qt::DisplayRole)
        return {};
    const QStringList results = tree_->installs.size() > 1 ? tree_->installs : QStringList{tr("Result")};
    return (QStringList{tr("Scenario")} + results + QStringList{tr("Duration"), "#"}).value(section);
}

} // namespace atlas::gui
