#pragma once

#include "gui/compare/comparison.h"
#include "gui/widgets/page.h"

class QLineEdit;
class QToolButton;
class QTreeView;

namespace atlas::gui {

class Actions;
class BothSides;
class Exporter;
class RowCommands;
class SidePickers;

/// The chosen installs, or two reports, side by side.
class ComparePage : public Page {
    Q_OBJECT
public:
    ComparePage(Session& session, const Actions& actions, Exporter& exporter);

    /// An empty candidate is left for the user to choose.
    void compareFiles(const QString& baseline, const QString& candidate);
    bool focusSearch() override;

private:
    QWidget* createTools();
    void prepareColumns();
    void showComparison();
    void showEmpty();
    void showGroups();
    void keepRowSelected(const QModelIndex& first);
    void showSelection();
    void goToGroup(int group);
    bool showsUnchanged() const;
    void exportComparison();

    Session& session_;
    const Actions& actions_;
    Exporter& exporter_;
    Comparison* comparison_;
    SidePickers* pickers_;
    RowCommands* commands_;
    BothSides* sides_;
    QList<QToolButton*> counts_;         ///< By group, less the last.
    QToolButton* unchanged_ = nullptr;   ///< The last group's, which shows and hides it.
    std::optional<bool> wantsUnchanged_; ///< Nothing until the user has chosen.
    QPersistentModelIndex selectedUnasked_;
    QLineEdit* search_ = nullptr;
    QAction* export_;
    QTreeView* tree_;
    Banner* verdict_;
    Placeholder* rows_;
    Placeholder* placeholder_;
};

} // namespace atlas::gui
