#include "core/report/markdown.h"

#include "core/base/text.h"

namespace atlas {
namespace {

QString tableLine(QStringList cells) {
    // A table ends a cell at a bare pipe even inside a code span, and removes this backslash there too.
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
}

QString shortenedLine(const QString& text) {
    constexpr qsizetype maxLength = 300;
    const QString line = visibleLine(text.left(maxLength));
    return text.size() > maxLength ? line.chopped(line.back().isHighSurrogate() ? 1 : 0) + "..." : line;
}

/// A run of backticks that `text` does not hold, and so cannot end.
QString fenceFor(const QString& text, QString fence) {
    while (text.contains(fence))
        fence += '`';
    return fence;
}

} // namespace

QString markdownLiteral(const QString& text) {
    if (text.trimmed().isEmpty())
        return {};
    const QString line = shortenedLine(text);
    const QString fence = fenceFor(line, "`");
    const QString padding = fence.size() > 1 ? " " : "";
    return fence + padding + line + padding + fence;
}

QString markdownCodeBlock(const QString& text, int maxLines) {
    if (text.trimmed().isEmpty())
        return {};
    QStringList lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (lines.size() == maxLines) {
            lines += "...";
            break;
        }
        lines += shortenedLine(line.chopped(line.endsWith('\r') ? 1 : 0).toString());
    }
    const QString code = lines.join('\n');
    const QString fence = fenceFor(code, "```");
    return fence + '\n' + code + '\n' + fence + "\n\n";
}

void Markdown::block(const QString& markdown) {
    append(markdown + "\n\n");
}

void Markdown::table(const QString& title, const QStringList& header, size_t rows,
                     const std::function<QStringList(size_t)>& row) {
    if (rows == 0)
        return;
    block("### " + title);
    append(tableLine(header) + tableLine(QStringList(header.size(), "---")));
    appendWhatFits(rows, [&row](size_t at) { return tableLine(row(at)); });
}

void Markdown::section(const QString& title, size_t items, const std::function<QString(size_t)>& item) {
    if (items == 0)
        return;
    block("### " + title);
    appendWhatFits(items, item);
}

void Markdown::appendWhatFits(size_t count, const std::function<QString(size_t)>& piece) {
    // Short of the limit, and no list takes more than half of what is left, so that later ones have room.
    constexpr qsizetype budget = 900 << 10;
    const qsizetype limit = bytes_ + (budget - bytes_) / 2;
    size_t shown = 0;
    for (; shown < count && bytes_ < limit; ++shown)
        append(piece(shown));
    append("\n");
    if (shown < count)
        block(QString("%1 more row(s) do not fit in a job summary; %2 has them all.")
                  .arg(count - shown)
                  .arg(completeSource_));
}

void Markdown::append(const QString& markdown) {
    text_ += markdown;
    bytes_ += markdown.toUtf8().size();
}

} // namespace atlas
