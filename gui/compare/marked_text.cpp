#include "gui/compare/marked_text.h"

#include "core/base/text.h"
#include "core/diff/line_diff.h"

#include <QPainter>
#include <QTextBlock>

#include <algorithm>

namespace atlas::gui {
namespace {

// Both are below the sizes at which a TextView cuts, so that its lines are ours.
constexpr qsizetype longestMarkedText = 60'000;
constexpr qsizetype longestMarkedLine = 3000;

QStringList visibleLines(const QString& text) {
    QString visible = visibleText(text);
    // A text document would start a new line at each of these.
    for (const char16_t separator : {u'\u2029', u'\uFDD0', u'\uFDD1'})
        visible.replace(separator, QChar::ReplacementCharacter);
    while (!visible.isEmpty() && visible.back().isSpace())
        visible.chop(1);
    return visible.isEmpty() ? QStringList() : visible.split('\n');
}

MarkedText excerptOf(const QStringList& lines, const std::vector<bool>& marks, bool isLong) {
    constexpr qsizetype context = 3;
    constexpr qsizetype ends = 30;
    MarkedText excerpt{.differences = int(std::count(marks.begin(), marks.end(), true))};
    int leftOut = 0;
    const auto append = [&excerpt](const QString& line, bool marked) {
        excerpt.text += line + '\n';
        excerpt.marks.push_back(marked);
    };
    const auto closeGap = [&] {
        if (leftOut > 0)
            append(MarkedView::tr("[%Ln line(s) left out]", nullptr, std::exchange(leftOut, 0)), false);
    };
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const auto from = marks.begin() + std::max<qsizetype>(0, at - context);
        const auto to = marks.begin() + std::min(lines.size(), at + context + 1);
        const bool wanted =
            !isLong || at < ends || at >= lines.size() - ends || std::find(from, to, true) != to;
        if (!wanted || excerpt.text.size() > longestMarkedText) {
            ++leftOut;
            continue;
        }
        closeGap();
        for (qsizetype start = 0; start == 0 || start < lines[at].size(); start += longestMarkedLine) {
            if (excerpt.text.size() > longestMarkedText) {
                append("…", marks[at]);
                break;
            }
            append(lines[at].mid(start, longestMarkedLine), marks[at]);
        }
    }
    closeGap();
    return excerpt;
}

} // namespace

std::array<MarkedText, 2> MarkedText::compare(const QString& left, const QString& right) {
    const QStringList one = visibleLines(left);
    const QStringList other = visibleLines(right);
    const auto marks = differingLines(one, other);
    const bool isLong = std::max(left.size(), right.size()) > longestMarkedText;
    return {excerptOf(one, marks[0], isLong), excerptOf(other, marks[1], isLong)};
}

void MarkedView::showMarked(const MarkedText& text) {
    const bool same = text.text == shown_.text && text.marks == shown_.marks;
    shown_ = text;
    // Unlike a section, a log keeps an empty first line, and with it the numbers of the others.
    if (!same) {
        showLog(text.text);
        moveCursor(QTextCursor::Start);
        goToDifferenceAfter(-1);
    }
    viewport()->update();
}

void MarkedView::showNextDifference() {
    goToDifferenceAfter(textCursor().blockNumber());
}

void MarkedView::goToDifferenceAfter(int line) {
    const int lines = int(shown_.marks.size());
    for (int step = 1; step <= lines; ++step) {
        if (const int next = (line + step) % lines; isMarked(next) && !isMarked(next - 1)) {
            setTextCursor(QTextCursor(document()->findBlockByNumber(next)));
            return centerCursor();
        }
    }
}

QStringList MarkedView::markedLines() const {
    QStringList lines;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (isMarked(block.blockNumber()))
            lines += block.text();
    }
    return lines;
}

void MarkedView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        if (isMarked(block.blockNumber())) {
            // The last block's area includes the document's margin.
            const double height = area.height() - (block.next().isValid() ? 0 : document()->documentMargin());
            painter.fillRect(QRectF(0, area.top(), viewport()->width(), height), tint(Tone::Accent, 0.12));
            painter.fillRect(QRectF(0, area.top(), 3, height), color(Tone::Accent));
        }
    }
    painter.end();
    TextView::paintEvent(event);
}

} // namespace atlas::gui
