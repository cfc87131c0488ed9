#pragma once

#include "core/base/json.h"
#include "gui/tree/scenario_proxy.h"

#include <QTreeView>

namespace atlas::gui {

/// The tree. Its expansion and selection go by name, so they outlast a filter and a reload.
class ScenarioView : public QTreeView {
    Q_OBJECT
public:
    explicit ScenarioView(ScenarioModel& model, QWidget* parent = nullptr);

    const Node* currentNode() const;
    std::vector<const Node*> selectedNodes() const;
    /// Opens the way to a node that the filter shows, and selects it.
    void reveal(const Node& node);
    void setAllExpanded(bool expanded);
    /// Applies the remembered expansion; call it after a change of filter.
    void restoreExpansion();

    /// The install whose cell is the current one.
    std::optional<int> currentInstall() const { return model_.installOf(currentIndex().column()); }

    /// The sorting and the selection, for the next start. Restore them before the tree has loaded.
    Json saved() const;
    void restore(const JsonInput& saved);

    void reset() override;

signals:
    void chosenChanged();

protected:
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;

private:
    QModelIndex indexOf(const Node& node) const;
    void expandAsRemembered(const Node& node);
    void prepareColumns();
    void rememberSelection();
    void restoreSelection();

    ScenarioModel& model_;
    ScenarioProxy* proxy_;
    QHash<QString, bool> expansion_; ///< The user's own choices, by Node::key().
    std::optional<bool> allExpanded_;
    bool restoring_ = false;
    QSet<QString> selectedKeys_;
    QString currentKey_;
    int scrolledTo_ = 0;
    int columns_ = 0;
    std::optional<int> sortedBy_; ///< A column; from the right if it is negative, since installs come and go.
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace atlas::gui
