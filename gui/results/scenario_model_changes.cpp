#include "gui/results/scenario_model.h"

namespace atlas::gui {

Node& ScenarioModel::addLeaf(Node& owner, const QString& name) {
    const int row = int(owner.children.size());
    beginInsertRows(indexOf(owner), row, ScenarioTree::needsRowOfItsOwn(owner) ? row + 1 : row);
    Node& leaf = ScenarioTree::addLeaf(owner, name);
    endInsertRows();
    return leaf;
}

void ScenarioModel::removeEmptyLeaves(Node& owner) {
    const auto isEmpty = [&owner](int row) {
        const Node& leaf = *owner.children[row];
        return leaf.kind >= Node::Kind::Row && std::ranges::none_of(leaf.cells, [](const Cell& cell) {
                   return cell.result || cell.isUnderWay();
               });
    };
    for (int last = int(owner.children.size()) - 1; last >= 0; --last) {
        if (!isEmpty(last))
            continue;
        int first = last;
        while (first > 0 && isEmpty(first - 1))
            --first;
        beginRemoveRows(indexOf(owner), first, last);
        ScenarioTree::removeLeaves(owner, first, last);
        endRemoveRows();
        touch(owner);
        if (const auto rows = changedRows_.find(&owner); rows != changedRows_.end())
            rows->first = 0; // The changed rows may have moved up.
        last = first;
    }
}

void ScenarioModel::changed(Node& leaf) {
    const State state = leaf.state();
    // A failure that is being rerun stays in a view of failures until it has a new result.
    const bool pending = leaf.shown && (state == State::Queued || state >= State::Running);
    leaf.shown =
        leaf.matches && (pending || filter_.groups.isEmpty() || filter_.groups.contains(groupOf(state)));
    leaf.recount();
    touch(leaf);
}

void ScenarioModel::touch(const Node& node) {
    for (const Node* child = &node; child->parent != nullptr; child = child->parent) {
        const auto rows = changedRows_.find(child->parent);
        if (rows == changedRows_.end())
            changedRows_.insert(child->parent, {child->row, child->row});
        else if (child->row < rows->first || child->row > rows->second)
            *rows = {std::min(rows->first, child->row), std::max(rows->second, child->row)};
        else
            break; // Those above it are marked already.
    }
}

void ScenarioModel::announce() {
    // Under a filter by state, changed rows come and go; past this many, one new layout is cheaper.
    constexpr int mostRows = 3000;
    const auto changes = std::exchange(changedRows_, {});
    int rows = 0;
    for (const auto& [first, last] : changes)
        rows += last - first + 1;
    if (rows > mostRows && !filter_.groups.isEmpty()) {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
    } else {
        for (auto change = changes.begin(); change != changes.end(); ++change) {
            const auto& children = change.key()->children;
            const int last = std::min(change->second, int(children.size()) - 1);
            if (change->first <= last)
                emit dataChanged(indexOf(*children[change->first]),
                                 indexOf(*children[last], columnCount() - 1));
        }
    }
    emit updated();
}

} // namespace atlas::gui
