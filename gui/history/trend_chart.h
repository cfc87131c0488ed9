#pragma once

#include "gui/history/result_pane.h"
#include "gui/history/trend_lines.h"

#include <QWidget>

#include <memory>

namespace atlas::gui {

/// A value over the runs of a lane, one line for each install, above a strip of outcomes. A click or the
/// arrow keys choose a point.
class TrendChart : public QWidget {
    Q_OBJECT
public:
    TrendChart();

    /// The arguments are those of TrendLines.
    void showTrend(std::shared_ptr<const Trends> trends, int scenario, const QString& metric);
    void markSpot(Spot spot);
    /// Where a point is drawn; nothing if it is not on its line.
    std::optional<QPointF> placeOf(Spot spot) const;
    QString tipAt(const QPoint& position) const;

signals:
    void spotChosen(atlas::gui::Spot spot);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect plotArea() const;
    double xOf(int run) const;
    double yOf(double value) const;
    int runAt(int x) const;
    QString valueText(double value) const;
    void paintFrame(QPainter& painter) const;
    void paintOutcomes(QPainter& painter) const;
    void paintLine(QPainter& painter, size_t install) const;

    std::shared_ptr<const Trends> trends_;
    TrendLines lines_;
    Spot marked_;
    bool isTime_ = true;
    bool isTotal_ = true;
    double low_ = 0;
    double step_ = 1;
    int steps_ = 1;
};

} // namespace atlas::gui
