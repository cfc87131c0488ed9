#include "gui/widgets/controls.h"

#include "gui/settings/layout.h"
#include "gui/style/icons.h"

#include <QAction>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace atlas::gui {
namespace {

class Hairline : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), hairlineColor()); }
};

class RememberedSplitter : public QSplitter {
public:
    explicit RememberedSplitter(Qt::Orientation orientation) : QSplitter(orientation) {
        connect(this, &QSplitter::splitterMoved, this, [this] { movedTo_ = saveState(); });
    }
    ~RememberedSplitter() override {
        if (!movedTo_.isEmpty())
            saveLayout(objectName(), movedTo_);
    }

private:
    QByteArray movedTo_;
};

template <typename Layout>
Layout* lineUp(const QList<QWidget*>& widgets, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget == stretch)
            layout->addStretch(1);
        else
            layout->addWidget(widget);
    }
    return layout;
}

} // namespace

QHBoxLayout* row(const QList<QWidget*>& widgets, int spacing) {
    return lineUp<QHBoxLayout>(widgets, spacing);
}

QVBoxLayout* column(const QList<QWidget*>& widgets, int spacing) {
    return lineUp<QVBoxLayout>(widgets, spacing);
}

QWidget* boxed(QLayout* layout, const QMargins& margins) {
    auto* widget = new QWidget;
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

QWidget* bar(const QList<QWidget*>& widgets) {
    QWidget* whole = boxed(column({boxed(row(widgets), {10, 6, 8, 6}), hairline()}));
    whole->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return whole;
}

QWidget* hairline(Qt::Orientation orientation) {
    auto* line = new Hairline;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QWidget* onPaper(QWidget* widget) {
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
    return widget;
}

QSplitter* splitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& panes,
                    const QList<int>& shares) {
    auto* split = new RememberedSplitter(orientation);
    split->setObjectName(name);
    split->setChildrenCollapsible(false);
    QList<int> sizes;
    for (qsizetype index = 0; index < panes.size(); ++index) {
        split->addWidget(panes[index]);
        sizes += shares[index] * 100; // Larger than any window, so that they act as proportions.
    }
    split->setSizes(sizes);
    split->restoreState(savedLayout(name));
    return split;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& text, std::function<void()> clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, std::move(clicked));
    return button;
}

QPushButton* pushButton(const QString& text, std::function<void()> clicked) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, std::move(clicked));
    return button;
}

QLineEdit* searchField(const QString& purpose) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    auto* clear = new QAction(field);
    clear->setShortcut(Qt::Key_Escape);
    clear->setShortcutContext(Qt::WidgetShortcut);
    clear->setEnabled(false);
    field->QWidget::addAction(clear);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setEnabled(!text.isEmpty()); });
    return field;
}

void startTyping(QLineEdit& field) {
    field.setFocus();
    field.selectAll();
}

} // namespace atlas::gui
