#include "gui/timing/timeline_view.h"

#include "core/base/text.h"
#include "gui/style/flat_style.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/chart_scale.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace atlas::gui {
namespace {

constexpr int axisHeight = 26;
constexpr int timelineMargin = 16;

void fillBoot(QPainter& painter, const QRectF& area) {
    painter.fillRect(area, tint(Tone::Violet, 0.16));
    painter.fillRect(area, QBrush(tint(Tone::Violet, 0.55), Qt::BDiagPattern));
}

class Swatch : public QWidget {
public:
    explicit Swatch(Tone tone) : tone_(tone) { setFixedSize(18, 10); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        if (tone_ == Tone::Violet)
            fillBoot(painter, rect());
        else
            painter.fillRect(rect(), color(tone_));
    }

private:
    Tone tone_;
};

} // namespace

QWidget* timelineLegend() {
    const auto entry = [](Tone tone, const QString& text) {
        return boxed(row({new Swatch(tone), new Label(text, Tone::Muted)}));
    };
    return boxed(row({entry(Tone::Violet, TimelineView::tr("Boot and shutdown")),
                      entry(Tone::Accent, TimelineView::tr("Scenarios")),
                      entry(Tone::Bad, TimelineView::tr("Failures"))},
                     16));
}

TimelineView::TimelineView(const Timeline& timeline) : timeline_(timeline) {
    setAccessibleName(tr("Timeline of the workers"));
    onPaper(this);
}

void TimelineView::refresh() {
    span_ = std::max(timeline_.wallClock(), Duration(1));
    left_ = 2 * timelineMargin + fontMetrics().horizontalAdvance(tr("Worker %1").arg(timeline_.lanes()));
    setMinimumHeight(axisHeight + timeline_.lanes() * laneHeight() + 6);
    update();
}

void TimelineView::setCurrentBar(int bar) {
    current_ = bar;
    update();
}

double TimelineView::xOf(Duration time) const {
    return left_ + (width() - left_ - timelineMargin) * toSeconds(time) / toSeconds(span_);
}

int TimelineView::laneHeight() const {
    return fontMetrics().height() + 30;
}

QRectF TimelineView::areaOf(const Timeline::Bar& bar) const {
    const double from = std::round(xOf(bar.startedAt));
    const double to = std::round(xOf(std::min(span_, bar.startedAt + timeline_.wallClockOf(bar))));
    return {from, double(axisHeight + bar.slot * laneHeight() + 3), std::max(1.0, to - from - 2),
            laneHeight() - 6.0};
}

int TimelineView::barAt(const QPoint& position) const {
    const auto& bars = timeline_.bars();
    const auto found =
        std::ranges::find_if(bars, [&](const auto& bar) { return areaOf(bar).contains(position); });
    return found == bars.end() ? -1 : int(found - bars.begin());
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int index = barAt(help->pos()); index >= 0) {
        const Timeline::Bar& bar = timeline_.bars()[index];
        const QString times =
            tr("%1, of which %2 in scenarios")
                .arg(formatSeconds(timeline_.wallClockOf(bar)), formatSeconds(bar.scenarioTime));
        QToolTip::showText(help->globalPos(),
                           Wording::plainTip(bar.label + '\n' + times + '\n' + Wording::counts(bar.counts)),
                           this, areaOf(bar).toAlignedRect());
    }
    return true;
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (const int bar = barAt(event->pos()); bar >= 0)
        emit barClicked(bar);
}

void TimelineView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintAxis(painter);
    for (size_t bar = 0; bar < timeline_.bars().size(); ++bar)
        paintBar(painter, timeline_.bars()[bar], int(bar) == current_);
}

void TimelineView::paintAxis(QPainter& painter) const {
    const double step = roundStep(toSeconds(span_), std::max(2, width() / 110));
    painter.setPen(color(Tone::Muted));
    for (int tick = 0; tick * step <= toSeconds(span_); ++tick) {
        const int x = qRound(xOf(std::chrono::round<Duration>(std::chrono::duration<double>(tick * step))));
        painter.fillRect(x, axisHeight - 2, 1, timeline_.lanes() * laneHeight() + 4, tint(Tone::Text, 0.1));
        painter.drawText(QRect(x - 50, 0, 100, axisHeight), Qt::AlignCenter, tr("%1 s").arg(tick * step));
    }
    for (int lane = 0; lane < timeline_.lanes(); ++lane) {
        painter.drawText(QRect(timelineMargin, axisHeight + lane * laneHeight(), left_, laneHeight()),
                         Qt::AlignVCenter, tr("Worker %1").arg(lane + 1));
    }
}

void TimelineView::paintBar(QPainter& painter, const Timeline::Bar& bar, bool current) const {
    const QRectF area = areaOf(bar);
    const QRectF band(area.x(), area.bottom() - 14, area.width(), 14);
    painter.fillRect(area, current ? selectionColor() : tint(Tone::Text, 0.06));
    fillBoot(painter, band);
    for (const Timeline::Span& span : bar.scenarios) {
        const double from = std::min(xOf(span.from), band.right() - 1);
        painter.fillRect(QRectF(from, band.y(), std::max(1.0, xOf(span.to) - from), band.height()) & band,
                         color(span.failed ? Tone::Bad : Tone::Accent));
    }
    QRect label = area.toRect().adjusted(5, 0, -3, -14);
    if (bar.red && label.width() > 12) {
        paintIcon(painter, {label.x(), label.y(), 12, label.height()}, bar.died ? "crashed" : "failed",
                  color(Tone::Bad), 12);
        label.setLeft(label.x() + 16);
    }
    if (label.width() > 20) {
        painter.setPen(color(Tone::Text));
        painter.drawText(label, Qt::AlignVCenter,
                         fontMetrics().elidedText(bar.label, Qt::ElideRight, label.width()));
    }
    if (current)
        paintBox(painter, area, {}, color(Tone::Accent), 0);
}

} // namespace atlas::gui
