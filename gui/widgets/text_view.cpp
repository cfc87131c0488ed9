#include "gui/widgets/text_view.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace atlas::gui {
namespace {

constexpr int toneProperty = QTextFormat::UserProperty;

/// Keeps the head and the tail, where causes are, and bounds the lines, whose layout is quadratic.
QString displayable(const QString& text) {
    constexpr qsizetype half = 60'000;
    constexpr qsizetype longestLine = 4000;
    QString kept = text;
    if (text.size() > 2 * half) {
        kept = text.left(half) + "\n\n" +
               TextView::tr("[%Ln character(s) left out]", nullptr, int(text.size() - 2 * half)) + "\n\n" +
               text.right(half);
    }
    QStringList lines;
    for (const QString& line : visibleText(kept).split('\n')) {
        for (qsizetype from = 0; from == 0 || from < line.size(); from += longestLine)
            lines += line.mid(from, longestLine);
    }
    return lines.join('\n');
}

/// Qt 6.4 does not when only the placeholder's text has changed.
void repaintPlaceholder(const QPlainTextEdit& view) {
    if (view.document()->isEmpty())
        view.viewport()->update();
}

} // namespace

class TextView::Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(const TextView& view) : QSyntaxHighlighter(view.document()), view_(view) {}

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression error(R"(\[(Server )?(Error|Fatal)\]|: error\b)");
        static const QRegularExpression warning(R"(\[(Server )?Warning\]|: warning\b)");
        static const QRegularExpression frameworkFrame(R"(^\s+at (Xunit|System)\.|^--- End of )");
        if (line.contains(frameworkFrame))
            return setFormat(0, int(line.size()), tint(Tone::Text, 0.55));
        const QVariant tone = currentBlock().blockFormat().property(toneProperty);
        if (tone.isValid())
            setFormat(0, int(line.size()), color(Tone(tone.toInt())));
        else if (line.contains(error))
            setFormat(0, int(line.size()), color(Tone::Bad));
        else if (line.contains(warning))
            setFormat(0, int(line.size()), color(Tone::Warning));
        if (const auto link = view_.linkIn(line)) {
            QTextCharFormat format;
            format.setForeground(color(Tone::Accent));
            format.setFontUnderline(true);
            setFormat(link->start, link->length, format);
        }
    }

private:
    const TextView& view_;
};

TextView::TextView(const QString& accessibleName, QWidget* parent)
    : QPlainTextEdit(parent), highlighter_(new Highlighter(*this)) {
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    document()->setDocumentMargin(10);
    viewport()->setMouseTracking(true);
}

void TextView::showSections(const std::vector<Section>& sections) {
    if (sections == sections_ && log_.isEmpty())
        return repaintPlaceholder(*this);
    const bool grew = !sections.empty() && sections.size() == sections_.size() &&
                      std::equal(sections.begin(), sections.end() - 1, sections_.begin()) &&
                      !sections_.back().text.isEmpty() &&
                      sections.back().text.startsWith(sections_.back().text);
    QScrollBar& scroll = *verticalScrollBar();
    const bool atBottom = scroll.value() == scroll.maximum();
    const int place = scroll.value();
    sections_ = sections;
    log_.clear();
    clear();

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const auto append = [&cursor](const QString& text, Tone tone, const QFont& font) {
        QTextBlockFormat block;
        if (tone != Tone::Text)
            block.setProperty(toneProperty, int(tone));
        QTextCharFormat characters;
        characters.setFont(font);
        if (cursor.atStart())
            cursor.setBlockFormat(block);
        else
            cursor.insertBlock(block);
        cursor.insertText(text, characters);
    };
    for (const Section& section : sections) {
        if (section.text.trimmed().isEmpty())
            continue;
        if (!cursor.atStart())
            append({}, Tone::Text, font());
        if (!section.title.isEmpty())
            append(visibleLine(section.title), Tone::Muted, scaledFont(0.95, QFont::DemiBold));
        const QString text = displayable(section.text);
        append(text.endsWith('\n') ? text.chopped(1) : text, section.tone, font());
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    if (grew)
        scroll.setValue(atBottom ? scroll.maximum() : place);
    repaintPlaceholder(*this);
}

void TextView::showLog(const QString& text) {
    QString shown = displayable(text);
    if (shown.endsWith('\n'))
        shown.chop(1);
    if (shown == log_ && sections_.empty())
        return repaintPlaceholder(*this);
    QScrollBar& scroll = *verticalScrollBar();
    const bool atBottom = scroll.value() == scroll.maximum();
    const int place = scroll.value();
    if (!sections_.empty())
        clear();
    sections_.clear();

    // Only what differs is replaced, so that a selection or a search survives new lines.
    const auto common =
        std::mismatch(log_.cbegin(), log_.cend(), shown.cbegin(), shown.cend()).first - log_.cbegin();
    QTextCursor cursor(document());
    cursor.setPosition(int(common));
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.insertText(shown.mid(common));
    log_ = shown;
    scroll.setValue(atBottom && !textCursor().hasSelection() ? scroll.maximum() : place);
}

void TextView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        highlighter_->rehighlight();
}

void TextView::keyPressEvent(QKeyEvent* event) {
    const auto link = linkIn(textCursor().block().text());
    if (link && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit linkActivated(link->location);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void TextView::mouseMoveEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(linkAt(event->pos()) ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void TextView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const auto link = linkAt(event->pos());
        link && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit linkActivated(*link);
}

std::optional<SourceLink> TextView::linkIn(const QString& line) const {
    const auto link = sourceLinkIn(line);
    // Looking for a file that a scenario's text puts on another machine would connect to that machine.
    if (!link || link->location.file.left(2).replace('\\', '/') == "//")
        return std::nullopt;
    const auto* finder = dynamic_cast<const SourceFinder*>(window());
    return finder != nullptr && finder->hasSource(link->location.file) ? link : std::nullopt;
}

std::optional<SourceLocation> TextView::linkAt(const QPoint& position) const {
    const QTextCursor cursor = cursorForPosition(position);
    const auto link = linkIn(cursor.block().text());
    const int column = cursor.positionInBlock();
    if (!link || column < link->start || column >= link->start + link->length ||
        position.y() > cursorRect(cursor).bottom())
        return std::nullopt;
    return link->location;
}

} // namespace atlas::gui
