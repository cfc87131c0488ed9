#include "gui/widgets/label.h"

#include "gui/style/icons.h"

#include <QPainter>

namespace atlas::gui {

Label::Label(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), tone_(tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

Label* Label::heading(const QString& text) {
    auto* label = new Label(text);
    label->setFont(scaledFont(1, QFont::DemiBold));
    return label;
}

Label* Label::paragraph(const QString& text, Tone tone) {
    auto* label = new Label(text, tone);
    label->setWordWrap(true);
    return label;
}

QSize Label::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void Label::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(color(isEnabled() ? tone_ : Tone::Faint));
    const QRect area = contentsRect();
    if (wordWrap())
        painter.drawText(area, int(alignment()) | Qt::TextWordWrap, text());
    else if (fontMetrics().horizontalAdvance(text()) <= area.width())
        painter.drawText(area, int(alignment()), text());
    else
        painter.drawText(area, int(alignment()), fontMetrics().elidedText(text(), elideMode_, area.width()));
}

Glyph::Glyph(int size, const QString& name, Tone tone) : name_(name), tone_(tone) {
    setFixedSize(size, size);
}

void Glyph::set(const QString& name, Tone tone) {
    name_ = name;
    tone_ = tone;
    update();
}

void Glyph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!name_.isEmpty())
        paintIcon(painter, rect(), name_, color(tone_), width());
}

} // namespace atlas::gui
