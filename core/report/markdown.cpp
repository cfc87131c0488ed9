#include "core/report/markdown.h"

#include "core/base/text.h"

namespace atlas {
namespace {

QString tableLine(QStringList cells) {
    // A table ends a cell at a bare pipe even inside a code span, and removes this backslash there too.
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
}

} // namespace

QString markdownLiteral(const QString& text) {
    constexpr qsizetype maxLength = 300;
    if (text.trimmed().isEmpty())
        return {};
    QString line = visibleLine(text.left(maxLength));
    if (text.size() > maxLength)
        line = line.chopped(line.back().isHighSurrogate() ? 1 : 0) + "...";
    QString fence = "`";
    while (line.contains(fence))
        fence += '`';
    const QString padding = fence.size() > 1 ? " " : "";
    return fence + padding + line + padding + fence;
}

void Markdown::block(const QString& markdown) {
    append(markdown + "\n\n");
}

void Markdown::table(const QString& title, const QStringList& header, size_t rows,
                     const std::function<QStringList(size_t)>& row) {
    // Short of the limit, and no table takes more than half of what is left, so that later ones have room.
    constexpr qsizetype budget = 960 << 10;
    if (rows == 0)
        return;
    block("### " + title);
    append(tableLine(header) + tableLine(QStringList(header.size(), "---")));
    const qsizetype limit = bytes_ + (budget - bytes_) / 2;
    size_t shown = 0;
    for (; shown < rows && bytes_ < limit; ++shown)
        append(tableLine(row(shown)));
    append("\n");
    if (shown < rows)
        block(
            QString("%1 more row(s) do not fit in a job summary; `--json` has them all.").arg(rows - shown));
}

void Markdown::append(const QString& markdown) {
    text_ += markdown;
    bytes_ += markdown.toUtf8().size();
}

} // namespace atlas
