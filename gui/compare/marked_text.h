#pragma once

#include "gui/widgets/text_view.h"

#include <array>

namespace atlas::gui {

/// One side's text, cut down to what a view lays out at once, with the lines that differ from the other's.
struct MarkedText {
    QString text;
    std::vector<bool> marks; ///< By line of `text`.
    int differences = 0;     ///< In the whole text.

    /// Of a long text it keeps the differences and the lines around them. Any thread can call it.
    static std::array<MarkedText, 2> compare(const QString& left, const QString& right);
};

/// Shows a marked line with a tint and a bar in the margin, so that colour is not the only signal.
class MarkedView : public TextView {
    Q_OBJECT
public:
    using TextView::TextView;

    /// A new text opens at its first difference.
    void showMarked(const MarkedText& text);
    /// Goes to the next run of marked lines, and from the last to the first.
    void showNextDifference();
    QStringList markedLines() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isMarked(int line) const {
        return line >= 0 && size_t(line) < shown_.marks.size() && shown_.marks[line];
    }
    void goToDifferenceAfter(int line);

    MarkedText shown_;
};

} // namespace atlas::gui
