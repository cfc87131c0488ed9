#pragma once

#include "core/history/trends.h"

#include <QWidget>

#include <memory>

namespace atlas::gui {

/// A value over the runs of a lane, one line for each install, above a strip of the runs' verdicts.
class TrendChart : public QWidget {
    Q_OBJECT
public:
    TrendChart();

    /// A scenario's metric, or with an empty key its duration. Scenario -1 shows each run's total time.
    void showTrend(std::shared_ptr<const Trends> trends, int scenario, const QString& metric);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Point {
        int run = 0;
        double value = 0;
        bool failed = false;
    };
    QRect plotArea() const;
    double xOf(int run) const;
    double yOf(double value) const;
    QString valueText(double value) const;
    QString dateText(int run) const;
    void paintFrame(QPainter& painter) const;
    void paintLine(QPainter& painter, size_t install) const;

    std::shared_ptr<const Trends> trends_;
    std::vector<std::vector<Point>> lines_; ///< By install.
    bool isTime_ = true;
    double low_ = 0;
    double step_ = 1;
    int steps_ = 1;
};

} // namespace atlas::gui
