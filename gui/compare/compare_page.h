#pragma once

#include "core/project/source_link.h"
#include "gui/compare/comparison.h"
#include "gui/widgets/page.h"

class QComboBox;
class QLineEdit;
class QToolButton;
class QTreeView;

namespace atlas::gui {

class Actions;
class SidePane;

/// Two reports, runs or installs side by side.
class ComparePage : public Page {
    Q_OBJECT
public:
    ComparePage(Session& session, const Actions& actions);

    /// An empty candidate is left for the user to choose.
    void compareFiles(const QString& baseline, const QString& candidate);
    bool focusSearch() override;

signals:
    void sourceWanted(const atlas::SourceLocation& location);
    void rerunStarted();
    void problem(const QString& title, const QString& cause);

private:
    QWidget* createTools();
    void fillPickers();
    void pick(int side, int item);
    void setSide(int side, const Side& source);
    void showComparison();
    void showEmpty();
    void showSelection();
    void rerun();
    void exportDiff();

    Session& session_;
    const Actions& actions_;
    Comparison* comparison_;
    std::vector<Side> offered_;
    std::array<QComboBox*, 2> pickers_{};
    std::array<SidePane*, 2> panes_{};
    std::array<QToolButton*, bucketCount> counts_{};
    QLineEdit* search_ = nullptr;
    QAction* rerun_;
    QAction* export_;
    QTreeView* tree_;
    Banner* verdict_;
    Placeholder* rows_;
    Placeholder* placeholder_;
    Job exporting_;
};

} // namespace atlas::gui
