#include "gui/history/trend_chart.h"

#include "core/base/text.h"
#include "gui/style/icons.h"
#include "gui/style/state.h"
#include "gui/style/wording.h"
#include "gui/widgets/chart_scale.h"
#include "gui/widgets/controls.h"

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
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(150);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    onPaper(this);
}

void TrendChart::showTrend(std::shared_ptr<const Trends> trends, int scenario, const QString& metric) {
    trends_ = std::move(trends);
    isTime_ = metric.isEmpty();
    isTotal_ = scenario < 0;
    marked_ = {};
    lines_ = trends_ ? TrendLines(*trends_, scenario, metric) : TrendLines();
    double least = 0;
    double most = 0;
    for (const auto& line : lines_.byInstall) {
        for (const TrendLines::Point& point : line) {
            least = std::min(least, point.value.value_or(0));
            most = std::max(most, point.value.value_or(0));
        }
    }
    constexpr double widestRange = 1e300;
    step_ = roundStep(
        most > least ? std::clamp(most - least, isTime_ ? 0.004 : 1 / widestRange, widestRange) : 1, 4);
    low_ = std::floor(least / step_) * step_;
    steps_ = int(std::clamp(std::ceil((most - low_) / step_), 1.0, 6.0));
    update();
}

void TrendChart::markSpot(Spot spot) {
    marked_ = spot;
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

int TrendChart::runAt(int x) const {
    const int runs = int(trends_->runs.size());
    return std::clamp(int(qint64(x - plotArea().x()) * runs / std::max(1, plotArea().width())), 0, runs - 1);
}

std::optional<QPointF> TrendChart::placeOf(Spot spot) const {
    const TrendLines::Point* point = lines_.pointAt(spot.run, spot.install);
    if (point == nullptr || !point->value)
        return std::nullopt;
    return QPointF(xOf(spot.run), yOf(*point->value));
}

QString TrendChart::valueText(double value) const {
    return isTime_ ? Wording::duration(std::chrono::round<Duration>(std::chrono::duration<double>(value)))
                   : formatMetric(value);
}

QString TrendChart::tipAt(const QPoint& position) const {
    const int run = runAt(position.x());
    const RecordedRun& recorded = trends_->runs[run];
    QStringList lines{
        Wording::dotted({ResultPane::dateOf(recorded), recorded.partial ? tr("partial run") : QString()})};
    for (const auto& [key, value] : recorded.labels.asKeyValueRange())
        lines += key + '=' + value;
    for (int install = 0; install < trends_->installs.size(); ++install) {
        if (const TrendLines::Point* point = lines_.pointAt(run, install))
            lines +=
                trends_->installs[install] + ": " +
                Wording::dotted({lookOf(stateOf(point->outcome)).name, point->known ? tr("known") : QString(),
                                 point->value ? valueText(*point->value) : QString()});
    }
    return lines.join('\n');
}

bool TrendChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !trends_)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), Wording::plainTip(tipAt(help->pos())), this);
    return true;
}

void TrendChart::mousePressEvent(QMouseEvent* event) {
    if (!trends_ || trends_->installs.isEmpty())
        return;
    const int run = runAt(event->pos().x());
    // Where points lie on each other, and in the strip below them, a failure is what the user points at.
    const auto distance = [&](int install) {
        const TrendLines::Point* point = lines_.pointAt(run, install);
        const auto place = placeOf({run, install});
        const bool onPlot = event->pos().y() <= plotArea().bottom() + 7;
        const double away = place && onPlot ? std::abs(place->y() - event->pos().y()) : height();
        return point == nullptr ? 2.0 * height() : away - (point->outcome == Outcome::Failed ? 4 : 0);
    };
    int nearest = 0;
    for (int install = 1; install < trends_->installs.size(); ++install)
        nearest = distance(install) < distance(nearest) ? install : nearest;
    emit spotChosen({run, nearest});
}

void TrendChart::keyPressEvent(QKeyEvent* event) {
    const int across = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int down = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (marked_.run < 0 || (across == 0 && down == 0))
        return QWidget::keyPressEvent(event);
    Spot spot = marked_;
    do {
        spot = {spot.run + across, spot.install + down};
        if (spot.run < 0 || spot.run >= int(trends_->runs.size()) || spot.install < 0 ||
            spot.install >= trends_->installs.size())
            return;
    } while (lines_.pointAt(spot.run, spot.install) == nullptr);
    emit spotChosen(spot);
}

void TrendChart::paintEvent(QPaintEvent*) {
    if (!trends_)
        return;
    QPainter painter(this);
    if (marked_.run >= 0) {
        const double width = std::clamp(plotArea().width() / double(trends_->runs.size()), 3.0, 24.0);
        painter.fillRect(
            QRectF(xOf(marked_.run) - width / 2, plotArea().y(), width, plotArea().height() + 23),
            tint(hasFocus() ? Tone::Accent : Tone::Text, hasFocus() ? 0.18 : 0.07));
    }
    paintFrame(painter);
    paintOutcomes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = plotArea().x();
    for (size_t install = 0; install < lines_.byInstall.size(); ++install) {
        paintLine(painter, install);
        const QString name = visibleLine(trends_->installs[qsizetype(install)]);
        painter.setPen(penOf(install));
        painter.drawLine(x, 16, x + 22, 16);
        painter.setPen(color(Tone::Text));
        painter.drawText(QRect(x + 28, 0, width(), 32), Qt::AlignVCenter, name);
        x += 48 + fontMetrics().horizontalAdvance(name);
    }
    if (const auto place = marked_.run >= 0 ? placeOf(marked_) : std::nullopt) {
        painter.setPen(QPen(color(Tone::Text), 1.4));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*place, 9, 9);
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
    const QRect dates(plot.x(), plot.bottom() + 25, plot.width(), fontMetrics().height());
    painter.drawText(dates, Qt::AlignLeft, ResultPane::dateOf(trends_->runs.front()));
    painter.drawText(dates, Qt::AlignRight, ResultPane::dateOf(trends_->runs.back()));
}

void TrendChart::paintOutcomes(QPainter& painter) const {
    const QRect plot = plotArea();
    const int runs = int(trends_->runs.size());
    const double width = std::clamp(plot.width() / double(runs) - 1, 1.0, 14.0);
    // Failures come last, so that a crowd never hides them.
    for (const auto& [outcome, height] :
         {std::pair(Outcome::Skipped, 2), {Outcome::Passed, 6}, {Outcome::Failed, 12}}) {
        const QColor ink = tint(lookOf(stateOf(outcome)).tone, outcome == Outcome::Passed ? 0.7 : 1);
        for (int run = 0; run < runs; ++run) {
            if (lines_.outcomes[run] != outcome)
                continue;
            const QRectF tick(xOf(run) - width / 2, plot.bottom() + 21 - height, width, height);
            painter.fillRect(tick, ink);
            if (isTotal_ && trends_->runs[run].partial && width > 3) // A partial run's verdict is hollow.
                painter.fillRect(tick.adjusted(1, 1, -1, -1), palette().base());
        }
    }
    painter.drawText(QRect(0, plot.bottom() + 7, plot.x() - 8, 18), Qt::AlignRight | Qt::AlignVCenter,
                     isTotal_ ? tr("Verdict") : tr("Outcome"));
}

void TrendChart::paintLine(QPainter& painter, size_t install) const {
    std::vector<TrendLines::Point> points = lines_.byInstall[install];
    std::erase_if(points, [](const TrendLines::Point& point) { return !point.value; });
    QPen pen = penOf(install);
    const bool crowded = int(points.size()) > plotArea().width() / 6;
    if (crowded) // Only a thin, solid pen strokes thousands of segments within a frame.
        pen = QPen(pen.color(), 0);
    QPolygonF line;
    for (const TrendLines::Point& point : points)
        line += QPointF(xOf(point.run), yOf(point.value.value_or(0)));
    painter.setPen(pen);
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    for (qsizetype index = 0; index < line.size() && !crowded; ++index) {
        if (points[index].outcome == Outcome::Failed)
            paintIcon(painter, QRect(line[index].toPoint() - QPoint(7, 7), QSize(14, 14)), "failed",
                      color(points[index].known ? Tone::Violet : Tone::Bad), 14);
        else
            painter.drawEllipse(line[index], 2.6, 2.6);
    }
}

} // namespace atlas::gui
