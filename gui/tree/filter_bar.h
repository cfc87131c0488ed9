#pragma once

#include "core/base/json.h"
#include "gui/results/scenario_model.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QMenu;
class QToolButton;

namespace atlas::gui {

class Label;

/// Search, toggles by state and trait, and a --where expression, which together set the model's filter.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    /// `trailing` goes at the end of the row of toggles.
    FilterBar(ScenarioModel& model, const QList<QWidget*>& trailing);

    void focusSearch();
    void clear();
    /// For the next start.
    Json saved() const;
    void restore(const JsonInput& saved);

signals:
    void applied();
    /// Enter or Down in a field: the user wants the tree.
    void confirmed();

private:
    void apply();
    void showCounts();
    void fillTraitMenu(QMenu& menu);

    ScenarioModel& model_;
    QLineEdit* search_;
    QToolButton* traitButton_;
    QToolButton* expressionButton_;
    QLineEdit* expression_;
    Label* expressionError_;
    std::array<QToolButton*, stateGroups.size()> toggles_{};
    QMap<QString, QStringList> traits_;
    QTimer typing_;
};

} // namespace atlas::gui
