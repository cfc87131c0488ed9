#include "gui/window/navigation.h"

#include "gui/style/flat_style.h"
#include "gui/style/icons.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"

#include <QActionGroup>
#include <QPainter>
#include <QToolButton>

namespace atlas::gui {

class Navigation::Button : public QToolButton {
public:
    Button(QAction* action, QString iconName) : iconName_(std::move(iconName)) {
        setDefaultAction(action);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return {std::max(60, fontMetrics().horizontalAdvance(text()) + 12), fontMetrics().height() + 38};
    }

    int badge = 0;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QColor fill = isChecked() ? selectionColor() : underMouse() ? tint(Tone::Text, 0.1) : QColor();
        paintBox(painter, rect(), fill, hasFocus() ? color(Tone::Accent) : QColor(), 6);
        paintIcon(painter, {0, 8, width(), 20}, iconName_, color(isChecked() ? Tone::Accent : Tone::Muted),
                  20);
        painter.setPen(color(isChecked() ? Tone::Text : Tone::Muted));
        painter.drawText(rect().adjusted(0, 31, 0, 0), Qt::AlignHCenter, text());
        if (badge > 0) {
            const QString count = badge > 99 ? "99+" : QString::number(badge);
            painter.setFont(scaledFont(0.8, QFont::DemiBold));
            const QRect area(width() / 2 + 6, 3,
                             std::max(14, painter.fontMetrics().horizontalAdvance(count) + 6), 14);
            paintBox(painter, area, color(Tone::Bad), {}, 7);
            painter.setPen(tint(Tone::Text, 0));
            painter.drawText(area, Qt::AlignCenter, count);
        }
    }

private:
    QString iconName_;
};

Navigation::Navigation(QWidget& window) {
    const QStringList names{"scenarios", "timing", "compare", "history", "setup", "output"};
    const QStringList titles{tr("Scenarios"), tr("Timing"), tr("Compare"),
                             tr("History"),   tr("Setup"),  tr("Output")};
    auto* group = new QActionGroup(this);
    QList<QWidget*> buttons;
    for (int place = 0; place < PlaceCount; ++place) {
        QAction* action = actions_[place] = new QAction(group);
        action->setObjectName(names[place] + "Page");
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + place));
        setActionText(*action, titles[place]);
        window.addAction(action);
        connect(action, &QAction::triggered, this, [this, place] { emit chosen(Place(place)); });
        buttons += buttons_[place] = new Button(action, place == Output ? "command" : names[place]);
    }
    setLayout(column(buttons << stretch, 2));
    layout()->setContentsMargins(5, 6, 5, 6);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void Navigation::setBadge(Place place, int count) {
    if (std::exchange(buttons_[place]->badge, count) == count)
        return;
    buttons_[place]->setAccessibleDescription(count > 0 ? tr("%Ln problem(s)", nullptr, count) : QString());
    buttons_[place]->update();
}

} // namespace atlas::gui
