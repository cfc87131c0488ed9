#pragma once

#include "gui/results/scenario_filter.h"
#include "gui/results/scenario_tree.h"

#include <QAbstractItemModel>
#include <QSet>

namespace atlas::gui {

/// The tree with its live results. An event costs the depth of the tree, not its size. The filter is
/// kept here too, as a count in each node, so that a proxy decides on any row in constant time.
class ScenarioModel : public QAbstractItemModel {
    Q_OBJECT
public:
    /// A column of results for each install follows the names; the duration and the order come last.
    static constexpr int nameColumn = 0;
    static constexpr int firstResultColumn = 1;
    int durationColumn() const { return firstResultColumn + int(tree_->installs.size()); }
    int orderColumn() const { return durationColumn() + 1; }
    /// The install whose results a column shows.
    std::optional<int> installOf(int column) const;

    static constexpr int nodeRole = Qt::UserRole;

    explicit ScenarioModel(QObject* parent = nullptr);

    const ScenarioTree& tree() const { return *tree_; }
    std::shared_ptr<const ScenarioTree> sharedTree() const { return tree_; }
    void setTree(std::shared_ptr<ScenarioTree> tree);
    const ScenarioFilter& filter() const { return filter_; }
    void setFilter(ScenarioFilter filter);

    /// Adds a row to a scenario, or an extra result to a class.
    Node& addLeaf(Node& owner, const QString& name);
    /// Removes those of them that no install has.
    void removeEmptyLeaves(Node& owner);
    /// Call after changing a leaf's cells, and announce() after a batch of such changes.
    void changed(Node& leaf);
    /// Likewise for any node whose texts have changed, but not its tallies.
    void touch(const Node& node);
    void announce();

    /// For a valid index of this model.
    static const Node& nodeOf(const QModelIndex& index);
    /// For an index of this model or of a proxy of it; null for an invalid one.
    static const Node* nodeAt(const QModelIndex& index);
    QModelIndex indexOf(const Node& node, int column = 0) const;
    /// A class's wall clock, boot included; a namespace's sum of those; else the scenarios' own time.
    /// Without an install it is the longest of all.
    std::optional<Duration> durationOf(const Node& node, std::optional<int> install = {}) const;
    /// Its place among the results of its class's run, from 0; for a theory, that of its earliest row.
    static std::optional<int> orderOf(const Node& node);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// After each batch of changes, to results or to the filter.
    void updated();

private:
    void applyFilter();
    QString resultText(const Node& node, int install) const;
    QString textOf(const Node& node, int column) const;

    std::shared_ptr<ScenarioTree> tree_;
    ScenarioFilter filter_;
    QHash<const Node*, std::pair<int, int>> changedRows_; ///< By parent: the first and the last.
};

} // namespace atlas::gui
