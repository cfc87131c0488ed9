#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

QString withVisibleControls(const QString& text, QStringView kept) {
    const auto hidden = [kept](QChar c) {
        return (c.unicode() < 0x20 || (c.unicode() >= 0x7F && c.unicode() < 0xA0)) && !kept.contains(c);
    };
    if (std::none_of(text.begin(), text.end(), hidden))
        return text;
    QString visible;
    for (const QChar c : text) {
        if (hidden(c))
            visible += "\\u" + QString::number(c.unicode(), 16).toUpper().rightJustified(4, '0');
        else
            visible += c;
    }
    return visible;
}

} // namespace

QString formatDecimal(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    // The nudge lifts a decimal tie such as 1.005, which binary stores just below it.
    return QString::number(std::round(value * scale * (1 + 4e-16)) / scale, 'f', decimals);
}

QString formatSeconds(Duration duration) {
    return formatDecimal(toSeconds(duration), 2) + " s";
}

QString visibleText(const QString& text) {
    return withVisibleControls(QString(text).replace("\r\n", "\n"), u"\t\n");
}

QString visibleLine(const QString& text) {
    return withVisibleControls(text, u"\t");
}

QString firstLine(const QString& message) {
    const QStringView text = QStringView(message).trimmed();
    const qsizetype end = text.indexOf('\n');
    return (end < 0 ? text : text.first(end)).trimmed().toString();
}

QString indentedDetail(const QString& text) {
    QString lines = visibleText(text);
    while (!lines.isEmpty() && lines.back().isSpace())
        lines.chop(1);
    if (lines.isEmpty())
        return {};
    return "     " + lines.replace('\n', "\n     ") + '\n';
}

} // namespace atlas
