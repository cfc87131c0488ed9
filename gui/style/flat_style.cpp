#include "gui/style/flat_style.h"

#include "gui/style/icons.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>

namespace atlas::gui {
namespace {

QColor veil(double opacity) {
    QColor ink = color(Tone::Text);
    ink.setAlphaF(float(opacity));
    return ink;
}

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimaryButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

QColor arrowInk(const QStyleOption& option) {
    return color(option.state.testFlag(QStyle::State_Enabled) ? Tone::Muted : Tone::Faint);
}

void paintField(QPainter& painter, const QStyleOption& option, const QColor& fill) {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    paintBox(painter, option.rect, fill,
             focused ? color(Tone::Accent) : tint(Tone::Text, isHovered(option) ? 0.38 : 0.24));
}

void paintPushButton(QPainter& painter, const QStyleOption& option) {
    if (isPrimaryButton(&option))
        paintBox(painter, option.rect, color(Tone::Accent));
    else
        paintBox(painter, option.rect, option.palette.button().color(), tint(Tone::Text, 0.24));
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On) || isHovered(option))
        paintBox(painter, option.rect, veil(option.state.testFlag(QStyle::State_Sunken) ? 0.14 : 0.06));
    if (hasKeyboardFocus(option))
        paintBox(painter, option.rect.adjusted(2, 2, -2, -2), {},
                 isPrimaryButton(&option) ? tint(Tone::Text, 0) : color(Tone::Accent), 3);
}

void paintToolButton(QPainter& painter, const QStyleOption& option) {
    if (option.state.testFlag(QStyle::State_On))
        paintBox(painter, option.rect, selectionColor(), tint(Tone::Accent, 0.5));
    else if (option.state.testFlag(QStyle::State_Sunken) || isHovered(option))
        paintBox(painter, option.rect, veil(option.state.testFlag(QStyle::State_Sunken) ? 0.14 : 0.07));
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    if (!option.state.testFlag(QStyle::State_On)) {
        paintBox(painter, option.rect, tint(Tone::Text, 0), color(Tone::Faint), 3);
        return;
    }
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    paintBox(painter, option.rect, color(enabled ? Tone::Accent : Tone::Faint), {}, 3);
    paintIcon(painter, option.rect, "check", tint(Tone::Text, 0), 12);
}

void paintBottomLine(QPainter& painter, const QRect& area) {
    painter.fillRect(area.x(), area.bottom(), area.width(), 1, hairlineColor());
}

/// The option with our selection: a tint behind unchanged text.
template <typename Option>
Option softened(const QStyleOption* option) {
    Option copy = *static_cast<const Option*>(option);
    copy.palette.setColor(QPalette::Highlight, selectionColor());
    copy.palette.setColor(QPalette::HighlightedText, copy.palette.color(QPalette::Text));
    return copy;
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline,
              double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(outline.isValid() ? area.adjusted(0.5, 0.5, -0.5, -0.5) : area, radius, radius);
    painter.restore();
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QRect& area = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return paintPushButton(*painter, *option);
    case PE_PanelButtonTool:
        return paintToolButton(*painter, *option);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            paintField(*painter, *option, option->palette.base().color());
        return;
    case PE_Frame:
    case PE_FrameMenu:
        return paintBox(*painter, area, {}, hairlineColor(), 0);
    case PE_FrameFocusRect:
        // An item view marks its focus by the colour of its selection, and a push button has its own ring.
        if (qobject_cast<const QAbstractItemView*>(widget) == nullptr && hasKeyboardFocus(*option) &&
            (widget == nullptr || !widget->inherits("QPushButton")))
            paintBox(*painter, area, {}, color(Tone::Accent), 3);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paintCheckBox(*painter, *option);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            paintIcon(*painter, area, option->state.testFlag(State_Open) ? "down" : "right",
                      color(Tone::Muted), 12);
        return;
    case PE_IndicatorArrowDown:
        return paintIcon(*painter, area, "down", arrowInk(*option), 12);
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            paintIcon(*painter, area, header->sortIndicator == QStyleOptionHeader::SortUp ? "down" : "up",
                      color(Tone::Muted), 12);
        return;
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(area.center().x(), area.y() + 5, 1, area.height() - 10, hairlineColor());
    case PE_PanelStatusBar:
        return painter->fillRect(area.x(), area.y(), area.width(), 1, hairlineColor());
    case PE_FrameStatusBarItem:
        return;
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (option->state.testFlag(State_Selected)) {
            const bool focused =
                widget == nullptr || widget->hasFocus() || widget->window()->windowType() == Qt::Popup;
            painter->fillRect(area, focused ? selectionColor() : tint(Tone::Text, 0.09));
        } else if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option)) {
            painter->fillRect(area, item->backgroundBrush);
            if (element == PE_PanelItemViewItem && option->state.testFlag(State_HasFocus))
                paintBox(*painter, area, {}, tint(Tone::Accent, 0.5), 0);
        }
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& area = option->rect;
    switch (element) {
    case CE_ToolBar:
        return paintBottomLine(*painter, area);
    case CE_MenuBarEmptyArea:
        return painter->fillRect(area, option->palette.window());
    case CE_MenuBarItem:
        painter->fillRect(area, option->palette.window());
        if (option->state.testFlag(State_Selected))
            paintBox(*painter, area.adjusted(0, 1, 0, -1), veil(0.1));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the label alone, without Fusion's frame.
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_Splitter:
        return painter->fillRect(area, hairlineColor());
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(area, option->palette.base());
        return paintBottomLine(*painter, area);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            painter->setPen(color(Tone::Muted));
            painter->drawText(area, int(header->textAlignment | Qt::AlignVCenter),
                              header->fontMetrics.elidedText(header->text, Qt::ElideRight, area.width()));
        }
        return;
    case CE_ToolButtonLabel: {
        auto button = *static_cast<const QStyleOptionToolButton*>(option);
        if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            button.rect.adjust(4, 0, 0, 0); // Fusion leaves all the spare width on the right.
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_PushButtonLabel: {
        auto button = *static_cast<const QStyleOptionButton*>(option);
        if (isPrimaryButton(option))
            button.palette.setColor(QPalette::ButtonText, tint(Tone::Text, 0));
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_ItemViewItem: {
        const auto item = softened<QStyleOptionViewItem>(option);
        return QProxyStyle::drawControl(element, &item, painter, widget);
    }
    case CE_MenuItem: {
        const auto item = softened<QStyleOptionMenuItem>(option);
        return QProxyStyle::drawControl(element, &item, painter, widget);
    }
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option, option->palette.button().color());
        return paintIcon(*painter, part(SC_ComboBoxArrow), "down", arrowInk(*option), 12);
    case CC_SpinBox:
        paintField(*painter, *option, option->palette.base().color());
        paintIcon(*painter, part(SC_SpinBoxUp).translated(0, 1), "up", arrowInk(*option), 11);
        return paintIcon(*painter, part(SC_SpinBoxDown).translated(0, -1), "down", arrowInk(*option), 11);
    case CC_ScrollBar: {
        const bool held = option->state.testFlag(State_Sunken) || isHovered(*option);
        painter->fillRect(option->rect, option->palette.base());
        return paintBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                        tint(Tone::Text, held ? 0.5 : 0.28), {}, 3);
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace atlas::gui
