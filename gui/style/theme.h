#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace atlas::gui {

enum class Theme { System, Light, Dark };
inline constexpr std::array themes{Theme::System, Theme::Light, Theme::Dark};

/// Installs our style on first use, then the palette.
void applyTheme(Theme theme);

/// What a colour means. Each is derived from the current palette when it is drawn, so that everything
/// follows a change of theme by being repainted.
enum class Tone { Text, Muted, Faint, Accent, Good, Bad, Warning, Orange, Violet, Teal };

QColor color(Tone tone);

/// The background of content, with `amount` (0 to 1) of a tone in it.
QColor tint(Tone tone, double amount);

QColor hairlineColor();
QColor selectionColor();

QFont codeFont();
/// The interface font, `scale` times its size.
QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);

} // namespace atlas::gui
