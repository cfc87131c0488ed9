#pragma once

#include "gui/results/timeline.h"

#include <QWidget>

namespace atlas::gui {

/// One lane for each worker. A bar is hatched while its class boots or shuts down, and solid while its
/// scenarios run. The table below it holds the same figures for the keyboard and for screen readers.
class TimelineView : public QWidget {
    Q_OBJECT
public:
    explicit TimelineView(const Timeline& timeline);

    /// Call after the timeline has changed.
    void refresh();
    void setCurrentBar(int bar);
    QRectF areaOf(const Timeline::Bar& bar) const;

signals:
    void barClicked(int bar);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double xOf(Duration time) const;
    int laneHeight() const;
    int barAt(const QPoint& position) const;
    void paintAxis(QPainter& painter) const;
    void paintBar(QPainter& painter, const Timeline::Bar& bar, bool current) const;

    const Timeline& timeline_;
    Duration span_{1};
    int left_ = 0;
    int current_ = -1;
};

/// The key to a timeline's fills.
QWidget* timelineLegend();

} // namespace atlas::gui
