#pragma once

#include "core/background/job.h"
#include "gui/compare/marked_text.h"
#include "gui/compare/sheet.h"

class QButtonGroup;
class QStackedWidget;
class QToolButton;
class QTreeView;

namespace atlas::gui {

class MetricsModel;
class Placeholder;
class Session;
class SidePane;

/// The lower half of the page: the selected test's message, output and server log on two sides, and the
/// metrics.
class BothSides : public QWidget {
    Q_OBJECT
public:
    /// The commands stand beside the tabs.
    BothSides(const Session& session, const QList<QWidget*>& commands);

    /// `line` is null while no test is selected.
    void showTest(const std::shared_ptr<const Sheet>& sheet, const SheetLine* line);

signals:
    void linkActivated(const atlas::SourceLocation& location);

private:
    enum Tab { MessageTab, OutputTab, LogTab, MetricsTab };
    using Texts = std::array<std::array<MarkedText, 2>, MetricsTab>; ///< By tab, then by pane.

    void turnToDifference();
    void compareTexts();
    void showTab();
    void showMetrics();
    const SheetCell* cellIn(const SidePane& pane) const;
    QString whyEmpty(const SheetCell* cell) const;

    const Session& session_;
    std::shared_ptr<const Sheet> sheet_ = std::make_shared<Sheet>();
    QString test_;
    SheetRow row_;
    Texts texts_;
    QButtonGroup* tabs_;
    QToolButton* next_;
    std::array<SidePane*, 2> panes_;
    MetricsModel* metrics_;
    QTreeView* table_;
    Placeholder* tableOrNone_;
    QStackedWidget* stack_;
    Job comparing_;
};

} // namespace atlas::gui
