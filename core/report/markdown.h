#pragma once

#include <QStringList>

#include <functional>

namespace atlas {

/// A user's text as a code span on one line, so that nothing in it is markup, a link or a mention.
/// Shortened past 300 characters. For table cells and paragraphs alike.
QString markdownLiteral(const QString& text);

/// A user's text as a code block, of which only the first `maxLines` lines are shown, each shortened as
/// above.
QString markdownCodeBlock(const QString& text, int maxLines);

/// A document of GitHub's Markdown that stays under the 1 MiB which a job summary may have.
class Markdown {
public:
    /// `completeSource` says where the reader finds what does not fit.
    explicit Markdown(QString completeSource = "`--json`") : completeSource_(std::move(completeSource)) {}

    /// A heading or a paragraph.
    void block(const QString& markdown);

    /// A titled table, unless it has no rows. Those that do not fit are counted in a note.
    void table(const QString& title, const QStringList& header, size_t rows,
               const std::function<QStringList(size_t)>& row);

    /// As table, for items of one or more blocks each.
    void section(const QString& title, size_t items, const std::function<QString(size_t)>& item);

    const QString& text() const { return text_; }

private:
    void append(const QString& markdown);
    void appendWhatFits(size_t count, const std::function<QString(size_t)>& piece);

    QString completeSource_;
    QString text_;
    qsizetype bytes_ = 0;
};

} // namespace atlas
