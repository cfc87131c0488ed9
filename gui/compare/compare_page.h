#pragma once

#include "gui/compare/comparison.h"
#include "gui/widgets/page.h"

class QLineEdit;
class QToolButton;
class QTreeView;

namespace atlas::gui {

class Actions;
class Exporter;
class SidePane;
class SidePickers;

/// Two reports, runs or installs side by side.
class ComparePage : public Page {
    Q_OBJECT
public:
    ComparePage(Session& session, const Actions& actions, Exporter& exporter);

    /// An empty candidate is left for the user to choose.
    void compareFiles(const QString& baseline, const QString& candidate);
    bool focusSearch() override;

signals:
    void rerunStarted();

private:
    QWidget* createTools();
    void showComparison();
    void showEmpty();
    void showSelection();
    void rerun();
    void exportComparison();

    Session& session_;
    const Actions& actions_;
    Exporter& exporter_;
    Comparison* comparison_;
    SidePickers* pickers_;
    std::array<SidePane*, 2> panes_{};
    std::array<QToolButton*, bucketCount> counts_{};
    QLineEdit* search_ = nullptr;
    QAction* rerun_;
    QAction* export_;
    QTreeView* tree_;
    Banner* verdict_;
    Placeholder* rows_;
    Placeholder* placeholder_;
};

} // namespace atlas::gui
