#include "gui/widgets/log_pane.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/text_view.h"

#include <QApplication>
#include <QLineEdit>
#include <QToolButton>

namespace atlas::gui {

LogPane::LogPane(const QString& title, QWidget* parent)
    : QWidget(parent), view_(new TextView(title)), search_(searchField(tr("Find in the log"))),
      position_(new Label({}, Tone::Muted)) {
    view_->setLineWrapMode(QPlainTextEdit::NoWrap);
    search_->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    setLayout(column({bar({Label::heading(title), stretch, position_, search_,
                           iconButton("up", tr("Previous match"), [this] { step(-1); }),
                           iconButton("down", tr("Next match"), [this] { step(1); })}),
                      view_}));
    remark_.setSingleShot(true);
    connect(&remark_, &QTimer::timeout, this, &LogPane::markMatches);
    connect(view_, &QPlainTextEdit::textChanged, this, [this] { remark_.start(); });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        view_->moveCursor(QTextCursor::Start);
        step(1);
    });
    connect(search_, &QLineEdit::returnPressed, this,
            [this] { step(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1); });
}

void LogPane::showLog(const QString& text, const QString& whenEmpty) {
    view_->setPlaceholderText(whenEmpty);
    view_->showLog(text);
}

void LogPane::focusSearch() {
    startTyping(*search_);
}

void LogPane::step(int direction) {
    const QTextDocument::FindFlags flags =
        direction < 0 ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    if (!search_->text().isEmpty() && !view_->find(search_->text(), flags)) {
        view_->moveCursor(direction < 0 ? QTextCursor::End : QTextCursor::Start);
        view_->find(search_->text(), flags);
    }
    markMatches();
}

void LogPane::markMatches() {
    constexpr int mostMarks = 500;
    const QString wanted = search_->text();
    const QString text = wanted.isEmpty() ? QString() : view_->toPlainText();
    QList<QTextEdit::ExtraSelection> marks;
    int count = 0;
    int current = 0;
    for (qsizetype at = 0; !text.isEmpty() && (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
         at += wanted.size()) {
        ++count;
        if (at == view_->textCursor().selectionStart())
            current = count;
        if (count > mostMarks)
            continue;
        QTextEdit::ExtraSelection mark{QTextCursor(view_->document()), {}};
        mark.cursor.setPosition(int(at));
        mark.cursor.setPosition(int(at + wanted.size()), QTextCursor::KeepAnchor);
        mark.format.setBackground(tint(Tone::Warning, 0.3));
        marks += mark;
    }
    view_->setExtraSelections(marks);
    if (wanted.isEmpty())
        position_->clear();
    else if (current > 0)
        position_->setText(tr("%1 of %2").arg(current).arg(count));
    else
        position_->setText(tr("%Ln match(es)", nullptr, count));
}

} // namespace atlas::gui
