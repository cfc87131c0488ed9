#pragma once

#include "gui/style/theme.h"

#include <QLabel>

namespace atlas::gui {

/// Plain text in a tone. On one line it is elided rather than widening its window.
class Label : public QLabel {
    Q_OBJECT
public:
    explicit Label(const QString& text = {}, Tone tone = Tone::Text, QWidget* parent = nullptr);

    /// A section's title.
    static Label* heading(const QString& text);
    /// Wraps its lines.
    static Label* paragraph(const QString& text, Tone tone = Tone::Muted);

    void setElideMode(Qt::TextElideMode mode) { elideMode_ = mode; }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    Qt::TextElideMode elideMode_ = Qt::ElideRight;
};

/// An icon that follows the theme.
class Glyph : public QWidget {
    Q_OBJECT
public:
    explicit Glyph(int size, const QString& name = {}, Tone tone = Tone::Text);

    void set(const QString& name, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    Tone tone_;
};

} // namespace atlas::gui
