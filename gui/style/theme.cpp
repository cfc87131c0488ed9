#include "gui/style/theme.h"

#include "gui/style/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

namespace atlas::gui {
namespace {

QColor mix(const QColor& from, const QColor& to, double amount) {
    const auto part = [amount](float a, float b) { return float(a + (b - a) * amount); };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& button, const QColor& text,
                   const QColor& accent) {
    QPalette palette(button, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(window, text, 0.42));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mix(base, text, 0.03));
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::PlaceholderText, mix(base, text, 0.58));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, base);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    QPalette palette; // Sets no role, which gives them all back to the system.
    palette.setResolveMask(0);
    if (theme == Theme::Light)
        palette = paletteOf(0xf4f5f7, 0xffffff, 0xffffff, 0x1f242b, 0x2563c9);
    else if (theme == Theme::Dark)
        palette = paletteOf(0x24272d, 0x1a1c21, 0x30343b, 0xe2e5ea, 0x6ea8fe);
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

QColor color(Tone tone) {
    const QPalette palette = QGuiApplication::palette();
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = base.lightness() < text.lightness();
    switch (tone) {
    case Tone::Text:
        break;
    case Tone::Muted:
        return mix(base, text, 0.66);
    case Tone::Faint:
        return mix(base, text, 0.4);
    case Tone::Accent: {
        // A system's highlight is meant for backgrounds; as ink it needs contrast.
        const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
        const float lightness =
            dark ? std::max(accent.lightnessF(), 0.68F) : std::min(accent.lightnessF(), 0.47F);
        return QColor::fromHslF(accent.hslHueF(), accent.hslSaturationF(), lightness).toRgb();
    }
    case Tone::Good:
        return dark ? 0x4fc47c : 0x1a7f45;
    case Tone::Bad:
        return dark ? 0xf97a72 : 0xcb2a33;
    case Tone::Warning:
        return dark ? 0xe3b341 : 0x946500;
    case Tone::Orange:
        return dark ? 0xf59a52 : 0xbb4d00;
    case Tone::Violet:
        return dark ? 0xbf97fb : 0x7d48d6;
    case Tone::Teal:
        return dark ? 0x4cc3d4 : 0x0b7688;
    }
    return text;
}

QColor tint(Tone tone, double amount) {
    return mix(QGuiApplication::palette().color(QPalette::Active, QPalette::Base), color(tone), amount);
}

QColor hairlineColor() {
    return tint(Tone::Text, 0.15);
}

QColor selectionColor() {
    return tint(Tone::Accent, 0.17);
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(scaledFont(0.95).pointSizeF());
    return font;
}

QFont scaledFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF((font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF()) * scale);
    font.setWeight(weight);
    return font;
}

} // namespace atlas::gui
