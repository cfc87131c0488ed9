#include "gui/style/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace atlas::gui {
namespace {

QPixmap renderIcon(const QString& name, const QColor& ink, int pixels) {
    const QColor paper = tint(Tone::Text, 0);
    const QString key = QString("%1 %2 %3 %4").arg(name).arg(ink.rgb()).arg(paper.rgb()).arg(pixels);
    QPixmap pixmap;
    if (pixels <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qWarning("There is no icon named %s.", qPrintable(name));
    QByteArray drawing = file.readAll();
    drawing.replace("currentColor", ink.name().toLatin1()).replace("white", paper.name().toLatin1());
    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(drawing).render(&painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TonedIconEngine : public QIconEngine {
public:
    TonedIconEngine(QString name, Tone tone) : name_(std::move(name)), tone_(tone) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State) override {
        paintIcon(*painter, area, name_, ink(mode), std::min(area.width(), area.height()));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        return renderIcon(name_, ink(mode), std::min(size.width(), size.height()));
    }
    QIconEngine* clone() const override { return new TonedIconEngine(name_, tone_); }

private:
    QColor ink(QIcon::Mode mode) const {
        return mode == QIcon::Disabled ? tint(Tone::Text, 0.33) : color(tone_);
    }

    QString name_;
    Tone tone_;
};

} // namespace

QIcon icon(const QString& name, Tone tone) {
    return QIcon(new TonedIconEngine(name, tone));
}

void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& ink, int size) {
    const QRect target(area.x() + (area.width() - size) / 2, area.y() + (area.height() - size) / 2, size,
                       size);
    painter.drawPixmap(target, renderIcon(name, ink, qRound(size * painter.device()->devicePixelRatio())));
}

} // namespace atlas::gui
