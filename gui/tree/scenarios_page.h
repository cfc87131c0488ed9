#pragma once

#include "gui/results/picks.h"
#include "gui/widgets/page.h"

#include <QTimer>

namespace atlas::gui {

class Actions;
class DetailsPane;
class FilterBar;
class Placeholder;
class ScenarioView;
class Session;

/// The tree beside the details of what is selected in it.
class ScenariosPage : public Page {
    Q_OBJECT
public:
    ScenariosPage(Session& session, const Actions& actions);

    /// Keeps the filter, the sorting and the selection for the next start.
    void saveView() const;

    bool focusSearch() override;
    bool hasSelection() const;
    Picks selection() const;

signals:
    void selectionChanged();
    void copied(const QString& what);

private:
    void restoreView();
    void showPhase();
    void showSelection();
    void showMenu(const QPoint& position);
    void goToSource();
    void selectNextFailure();
    void copy(const QString& text, const QString& what);

    Session& session_;
    const Actions& actions_;
    ScenarioView* view_;
    FilterBar* filter_;
    DetailsPane* details_;
    Placeholder* tree_;
    Placeholder* whole_;
    std::optional<int> install_; ///< The one whose details the user has asked for.
    QTimer refresh_;
};

} // namespace atlas::gui
