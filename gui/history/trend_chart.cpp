#include "gui/history/trend_chart.h"

#include "core/base/text.h"
#include "gui/style/icons.h"
#include "gui/style/state.h"
#include "gui/style/wording.h"
#include "gui/widgets/chart_scale.h"
#include "gui/widgets/controls.h"

#include <QDateTime>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace atlas::gui {
namespace {

QPen penOf(size_t install) {
    constexpr std::array tones{Tone::Accent, Tone::Orange, Tone::Teal, Tone::Violet};
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    return {color(tones[install % tones.size()]), 1.6, dashes[install % dashes.size()]};
}

} // namespace

TrendChart::TrendChart() {
    setAccessibleName(tr("Trend"));
    setMinimumHeight(150);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    onPaper(this);
}

void TrendChart::showTrend(std::shared_ptr<const Trends> trends, int scenario, const QString& metric) {
    trends_ = std::move(trends);
    isTime_ = metric.isEmpty();
    lines_.assign(trends_ ? trends_->installs.size() : 0, {});
    for (int run = 0; trends_ && scenario < 0 && run < int(trends_->runs.size()); ++run) {
        const RecordedRun& recorded = trends_->runs[run];
        for (size_t install = 0; install < recorded.installs.size(); ++install) {
            lines_[trends_->installs.indexOf(recorded.installs[install].name)].push_back(
                {run, toSeconds(recorded.duration(install)), recorded.counts(install).failed > 0});
        }
    }
    for (size_t install = 0; scenario >= 0 && install < lines_.size(); ++install) {
        for (const TrendPoint& point : trends_->scenarios[scenario].series[install].points) {
            const bool failed = point.outcome == Outcome::Failed;
            if (isTime_ && point.duration && point.outcome != Outcome::Skipped)
                lines_[install].push_back({point.run, toSeconds(*point.duration), failed});
            else if (point.metrics.contains(metric))
                lines_[install].push_back({point.run, point.metrics[metric], failed});
        }
    }
    double least = 0;
    double most = 0;
    for (const auto& line : lines_) {
        for (const Point& point : line) {
            least = std::min(least, point.value);
            most = std::max(most, point.value);
        }
    }
    constexpr double widestRange = 1e300;
    step_ = roundStep(
        most > least ? std::clamp(most - least, isTime_ ? 0.004 : 1 / widestRange, widestRange) : 1, 4);
    low_ = std::floor(least / step_) * step_;
    steps_ = int(std::clamp(std::ceil((most - low_) / step_), 1.0, 6.0));
    update();
}

QRect TrendChart::plotArea() const {
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance('0') * 11, line + 20, -24, -(line + 32));
}

double TrendChart::xOf(int run) const {
    return plotArea().x() + plotArea().width() * (run + 0.5) / double(trends_->runs.size());
}

double TrendChart::yOf(double value) const {
    return plotArea().bottom() -
           plotArea().height() * std::clamp((value - low_) / (step_ * steps_), 0.0, 1.0);
}

QString TrendChart::valueText(double value) const {
    return isTime_ ? Wording::duration(std::chrono::round<Duration>(std::chrono::duration<double>(value)))
                   : formatMetric(value);
}

QString TrendChart::dateText(int run) const {
    const auto date =
        QDateTime::fromMSecsSinceEpoch(toMilliseconds(trends_->runs[run].date.time_since_epoch()));
    return QLocale().toString(date, QLocale::ShortFormat);
}

bool TrendChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !trends_)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int runs = int(trends_->runs.size());
    const int run = std::clamp(
        int(qint64(help->x() - plotArea().x()) * runs / std::max(1, plotArea().width())), 0, runs - 1);
    const RecordedRun& recorded = trends_->runs[run];
    QStringList lines{recorded.id, dateText(run),
                      lookOf(recorded.green ? State::Passed : State::Failed).name};
    for (const auto& [key, value] : recorded.labels.asKeyValueRange())
        lines += key + '=' + value;
    for (size_t install = 0; install < lines_.size(); ++install) {
        if (const auto point = std::ranges::find(lines_[install], run, &Point::run);
            point != lines_[install].end())
            lines += trends_->installs[qsizetype(install)] + ": " + valueText(point->value);
    }
    QToolTip::showText(help->globalPos(), Wording::plainTip(lines.join('\n')), this);
    return true;
}

void TrendChart::paintEvent(QPaintEvent*) {
    if (!trends_)
        return;
    QPainter painter(this);
    paintFrame(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = plotArea().x();
    for (size_t install = 0; install < lines_.size(); ++install) {
        paintLine(painter, install);
        const QString name = visibleLine(trends_->installs[qsizetype(install)]);
        painter.setPen(penOf(install));
        painter.drawLine(x, 16, x + 22, 16);
        painter.setPen(color(Tone::Text));
        painter.drawText(QRect(x + 28, 0, width(), 32), Qt::AlignVCenter, name);
        x += 48 + fontMetrics().horizontalAdvance(name);
    }
}

void TrendChart::paintFrame(QPainter& painter) const {
    const QRect plot = plotArea();
    painter.setPen(color(Tone::Muted));
    for (int step = 0; step <= steps_; ++step) {
        const int y = qRound(yOf(low_ + step * step_));
        painter.fillRect(plot.x(), y, plot.width(), 1, tint(Tone::Text, 0.1));
        painter.drawText(QRect(0, y - 20, plot.x() - 8, 40), Qt::AlignRight | Qt::AlignVCenter,
                         valueText(low_ + step * step_));
    }
    const int runs = int(trends_->runs.size());
    const double tick = std::clamp(plot.width() / double(runs) - 1, 1.0, 14.0);
    const QColor green = tint(Tone::Good, 0.7);
    const QColor red = color(Tone::Bad);
    for (const bool passing : {true, false}) { // Red last, so that a crowd never hides it.
        for (int run = 0; run < runs; ++run) {
            if (trends_->runs[run].green == passing)
                painter.fillRect(
                    QRectF(xOf(run) - tick / 2, plot.bottom() + (passing ? 15 : 9), tick, passing ? 6 : 12),
                    passing ? green : red);
        }
    }
    painter.drawText(QRect(0, plot.bottom() + 7, plot.x() - 8, 18), Qt::AlignRight | Qt::AlignVCenter,
                     tr("Verdict"));
    const QRect dates(plot.x(), plot.bottom() + 25, plot.width(), fontMetrics().height());
    painter.drawText(dates, Qt::AlignLeft, dateText(0));
    painter.drawText(dates, Qt::AlignRight, dateText(runs - 1));
}

void TrendChart::paintLine(QPainter& painter, size_t install) const {
    const std::vector<Point>& points = lines_[install];
    QPen pen = penOf(install);
    const bool crowded = int(points.size()) > plotArea().width() / 6;
    if (crowded) // Only a thin, solid pen strokes thousands of segments within a frame.
        pen = QPen(pen.color(), 0);
    QPolygonF line;
    for (const Point& point : points)
        line += QPointF(xOf(point.run), yOf(point.value));
    painter.setPen(pen);
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    for (qsizetype index = 0; index < line.size() && !crowded; ++index) {
        if (points[index].failed)
            paintIcon(painter, QRect(line[index].toPoint() - QPoint(7, 7), QSize(14, 14)), "failed",
                      color(Tone::Bad), 14);
        else
            painter.drawEllipse(line[index], 2.6, 2.6);
    }
}

} // namespace atlas::gui
