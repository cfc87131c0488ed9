#pragma once

#include <QWidget>

class QAction;

namespace atlas::gui {

/// The rail of pages at the window's left edge.
class Navigation : public QWidget {
    Q_OBJECT
public:
    enum Place { Scenarios, Timing, Compare, History, Setup, Output, PlaceCount };

    /// Adds an action for each place to `window`.
    explicit Navigation(QWidget& window);

    QAction* actionOf(Place place) const { return actions_[place]; }
    /// A count of things that need attention there; none for 0.
    void setBadge(Place place, int count);

signals:
    void chosen(atlas::gui::Navigation::Place place);

private:
    class Button;
    std::array<QAction*, PlaceCount> actions_{};
    std::array<Button*, PlaceCount> buttons_{};
};

} // namespace atlas::gui
