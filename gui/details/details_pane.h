#pragma once

#include "core/background/job.h"
#include "core/latest/kept_results.h"
#include "core/project/source_link.h"
#include "gui/widgets/text_view.h"

#include <QTimer>

class QToolButton;

namespace atlas::gui {

class Actions;
class Glyph;
class Label;
class LogPane;
class Placeholder;
class ScenarioModel;
struct Cell;
struct Node;

/// All that is known of one node: its result, its output and, below them, the server log of the run that gave
/// it.
class DetailsPane : public QWidget {
    Q_OBJECT
public:
    DetailsPane(const ScenarioModel& model, const Actions& actions);

    /// Keeps no pointer: call it again after each change of the model.
    /// Without a chosen install it shows the one on which the node did worst.
    void showNode(const Node* node, std::optional<int> chosen = {});
    void focusLogSearch();

signals:
    void installChosen(int install);
    void linkActivated(const atlas::SourceLocation& location);

private:
    void showInstalls(const Node& node, int install);
    QString factsOf(const Node& node, int install) const;
    std::vector<TextView::Section> sectionsOfLeaf(const Cell& cell) const;
    std::vector<TextView::Section> sectionsOfGroup(const Node& node, int install) const;
    void showLogOf(const std::shared_ptr<const ClassRun>& run, bool ofClass);
    void readLiveLog();

    const ScenarioModel& model_;
    Placeholder* placeholder_;
    Glyph* glyph_;
    Label* title_;
    Label* facts_;
    TextView* text_;
    LogPane* log_;
    QWidget* installs_;
    QList<QToolButton*> installButtons_;
    std::shared_ptr<const ClassRun> loggedRun_;
    QString loggedText_;
    QString scratch_;
    QTimer follow_;
    Job reading_;
};

/// The failures at or below these nodes, as the command line prints them.
QString failureText(const std::vector<const Node*>& nodes, const QStringList& installs);

} // namespace atlas::gui
