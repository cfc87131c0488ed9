#include "gui/widgets/notice.h"

#include "core/base/text.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace atlas::gui {
namespace {

QLabel* selectableText() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    label->setSizePolicy(QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred));
    return label;
}

QString shortened(const QString& text, int lines) {
    const QString whole = visibleText(text.trimmed());
    const QString head = whole.section('\n', 0, lines - 1).left(lines * 150);
    return head == whole ? whole : head + QChar(0x2026);
}

void offer(QHBoxLayout& layout, const std::vector<Remedy>& remedies) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // It may be the button whose click brought us here.
    }
    for (const Remedy& remedy : remedies)
        layout.addWidget(pushButton(remedy.text, remedy.apply));
}

/// Hiding the focused widget would send the focus on to the toolbar, where arrow keys change the install.
void keepFocus(QWidget& keeper, const QWidget& leaving) {
    if (leaving.isVisible() && leaving.isAncestorOf(QApplication::focusWidget()))
        keeper.setFocus();
}

} // namespace

Remedy Remedy::of(QAction* action, const QString& text) {
    return {text.isEmpty() ? action->iconText() : text, [action] { action->trigger(); }};
}

Message Message::error(const QString& title, const QString& cause, std::vector<Remedy> remedies) {
    return {"failed", Tone::Bad, title, Wording::sentence(cause), std::move(remedies)};
}

Banner::Banner(QWidget* parent)
    : QWidget(parent), glyph_(new Glyph(16)), title_(Label::heading({})), text_(selectableText()),
      remedies_(row({})) {
    QHBoxLayout* layout = row({glyph_, title_}, 8);
    layout->addWidget(text_, 1);
    layout->addLayout(remedies_);
    layout->setContentsMargins(12, 5, 8, 6);
    setLayout(layout);
    glyph_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layout->addStrut(fontMetrics().height() + 12);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Banner::showMessage(const Message& message) {
    tone_ = message.tone;
    glyph_->set(message.iconName, message.tone);
    title_->setText(message.title);
    title_->setVisible(!message.title.isEmpty());
    text_->setText(shortened(message.text, 5));
    setAccessibleName(message.title + '\n' + message.text);
    offer(*remedies_, message.remedies);
    show();
    update();
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), tint(tone_, 0.1));
    painter.fillRect(0, height() - 1, width(), 1, tint(tone_, 0.3));
}

Notices::Notices(QWidget* parent) : QWidget(parent) {
    setLayout(column({}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Notices::post(const QString& subject, const Message& message) {
    Banner*& banner = banners_[subject];
    if (banner == nullptr) {
        banner = new Banner;
        banner->setObjectName(subject + "Notice");
        banner->layout()->addWidget(
            iconButton("close", tr("Dismiss"), [this, subject] { withdraw(subject); }));
        layout()->addWidget(banner);
    }
    banner->showMessage(message);
}

void Notices::withdraw(const QString& subject) {
    if (Banner* banner = banners_.value(subject))
        banner->hide();
}

Placeholder::Placeholder(QWidget* content)
    : content_(content), glyph_(new Glyph(32)), title_(Label::paragraph({}, Tone::Text)),
      text_(selectableText()), remedies_(row({}, 8)) {
    title_->setFont(scaledFont(1.15, QFont::DemiBold));
    title_->setAlignment(Qt::AlignCenter);
    text_->setAlignment(Qt::AlignCenter);
    QWidget* words = boxed(column({title_, text_}, 10));
    words->setMaximumWidth(fontMetrics().averageCharWidth() * 96);
    QHBoxLayout* centred = row({stretch, stretch});
    centred->insertWidget(1, words, 100);
    QVBoxLayout* lines = column({stretch, glyph_, boxed(centred)}, 10);
    lines->setAlignment(glyph_, Qt::AlignHCenter);
    lines->addWidget(boxed(remedies_, {0, 4, 0, 0}), 0, Qt::AlignHCenter);
    lines->addStretch(1);
    panel_ = onPaper(boxed(lines, {16, 8, 16, 8}));
    setLayout(column({content_, panel_}));
    panel_->hide();
}

void Placeholder::showContent() {
    keepFocus(*this, *panel_);
    panel_->hide();
    content_->show();
}

void Placeholder::showMessage(const Message& message) {
    const QString name = message.title + '\n' + message.text;
    QStringList offers;
    for (const Remedy& remedy : message.remedies)
        offers += remedy.text;
    if (text() == name && panel_->accessibleDescription() == offers.join(", "))
        return; // New buttons would lose the focus.
    panel_->setAccessibleDescription(offers.join(", "));
    glyph_->set(message.iconName, message.tone == Tone::Muted ? Tone::Faint : message.tone);
    title_->setText(message.title);
    text_->setText(shortened(message.text, 14));
    panel_->setAccessibleName(name);
    keepFocus(*this, *content_);
    keepFocus(*this, *panel_);
    offer(*remedies_, message.remedies);
    content_->hide();
    panel_->show();
}

QString Placeholder::text() const {
    return panel_->isHidden() ? QString() : panel_->accessibleName();
}

} // namespace atlas::gui
