#pragma once

#include "core/state/events.h"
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
    enum Column { NameColumn, ResultColumn, DurationColumn, ColumnCount };
    static constexpr int nodeRole = Qt::UserRole;

    explicit ScenarioModel(QObject* parent = nullptr);

    const ScenarioTree& tree() const { return *tree_; }
    void setTree(std::shared_ptr<ScenarioTree> tree);
    const ScenarioFilter& filter() const { return filter_; }
    void setFilter(ScenarioFilter filter);

    /// Follows one target of a run, which has this tree's suite.
    void apply(const std::vector<RunEvent>& events, int target);
    /// Says whether the scenario that a class has started is still waiting for its server.
    void setBooting(const QString& className, bool booting);

    /// For a valid index of this model.
    static const Node& nodeOf(const QModelIndex& index);
    /// For an index of this model or of a proxy of it; null for an invalid one.
    static const Node* nodeAt(const QModelIndex& index);
    QModelIndex indexOf(const Node& node, int column = 0) const;
    /// A class's wall clock, boot included; a namespace's sum of those; else the scenarios' own time.
    std::optional<Duration> durationOf(const Node& node) const;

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
    void queue(const QString& className);
    void startScenario(const TestStarted& event);
    void finishScenario(const QString& className, const ScenarioResult& result, State state);
    void finishClass(const ClassFinished& event);
    void addError(const RunnerError& event);
    Node& leafFor(const QString& className, int scenario, const QString& name);
    Node& extraFor(Node& owner, const QString& name);
    Node& addLeaf(Node& parent, const QString& name);
    void removeLeaves(Node& parent, int first);
    void setState(Node& leaf, State state);
    void touch(const Node& node);
    void announce();
    void applyFilter();
    QString resultText(const Node& node) const;

    std::shared_ptr<ScenarioTree> tree_;
    ScenarioFilter filter_;
    QHash<QString, std::vector<int>> planned_;
    QHash<QString, Node*> current_; ///< The leaf that each running class last started.
    QHash<QString, std::optional<Duration>> startTimes_;
    QSet<QString> awaitingServer_;
    QSet<const Node*> keptExtras_;                        ///< From runs before their class's latest.
    QHash<const Node*, std::pair<int, int>> changedRows_; ///< By parent: the first and the last.
};

} // namespace atlas::gui
