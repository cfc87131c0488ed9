#pragma once

#include "core/background/job.h"
#include "core/project/source_link.h"
#include "gui/widgets/text_view.h"

#include <QTimer>

namespace atlas::gui {

class Actions;
class Glyph;
class Label;
class LogPane;
class Placeholder;
class ScenarioModel;
struct Node;

/// All that is known of one node: its result, its output and, below them, its class's server log.
class DetailsPane : public QWidget {
    Q_OBJECT
public:
    DetailsPane(const ScenarioModel& model, const Actions& actions);

    /// Keeps no pointer: call it again after each change of the model.
    void showNode(const Node* node);
    void focusLogSearch();

signals:
    void linkActivated(const atlas::SourceLocation& location);

private:
    QString factsOf(const Node& node) const;
    std::vector<TextView::Section> sectionsOf(const Node& node) const;
    void showLogOf(const Node* owner);
    void readLiveLog();

    const ScenarioModel& model_;
    Placeholder* placeholder_;
    Glyph* glyph_;
    Label* title_;
    Label* facts_;
    TextView* text_;
    LogPane* log_;
    QString loggedClass_;
    QString loggedText_;
    QString scratch_;
    QTimer follow_;
    Job reading_;
};

/// The failures at or below these nodes, as the command line prints them.
QString failureText(const std::vector<const Node*>& nodes);

} // namespace atlas::gui
