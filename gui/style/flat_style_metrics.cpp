#include "gui/style/flat_style.h"

#include "gui/style/icons.h"

#include <QFormLayout>
#include <QStyleOption>

namespace atlas::gui {

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_ToolBarItemMargin:
    case PM_MenuVMargin:
        return 3;
    case PM_HeaderMargin:
        return 5;
    case PM_ToolBarSeparatorExtent:
        return 11;
    case PM_ScrollBarExtent:
        return 12;
    case PM_MenuButtonIndicator:
    case PM_ToolBarIconSize:
    case PM_TreeViewIndentation:
        return 16;
    case PM_MessageBoxIconSize:
        return 32;
    case PM_FocusFrameHMargin: // Item views pad their cells by this.
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    case SH_FormLayoutLabelAlignment:
        return Qt::AlignLeft | Qt::AlignVCenter;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option != nullptr ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton:
        return {std::max(size.width(), contents.width() + 26), line + 12};
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return {size.width() + 4, line + 12};
    case CT_ToolButton:
        return {size.width() + 5, std::max(size.height(), line + 12)};
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return {size.width(), std::max(size.height(), line + 8)};
    case CT_MenuItem:
        return {size.width() + 8, size.height() + 2};
    default:
        return size;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
        const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                            (control == CC_SpinBox && part == SC_SpinBoxEditField);
        return isText ? area.adjusted(3, 0, 0, 0) : area;
    }
    // A scroll bar without arrows: the groove is all of it.
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int length = horizontal ? bar->rect.width() : bar->rect.height();
    const qint64 whole = std::max<qint64>(1, qint64(bar->maximum) - bar->minimum + bar->pageStep);
    const int thumb = std::min(length, std::max(30, int(qint64(bar->pageStep) * length / whole)));
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - thumb,
                                              bar->upsideDown);
    const auto span = [&](int from, int size) {
        return horizontal ? QRect(from, 0, size, bar->rect.height())
                          : QRect(0, from, bar->rect.width(), size);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return bar->rect;
    case SC_ScrollBarSlider:
        return span(start, thumb);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarAddPage:
        return span(start + thumb, length - start - thumb);
    default:
        return {};
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect area = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? area.adjusted(3, 0, -3, 0)
                                                                           : area;
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_LineEditClearButton:
        return icon("close", Tone::Muted);
    case SP_ToolBarHorizontalExtensionButton:
        return icon("right");
    case SP_MessageBoxQuestion:
    case SP_MessageBoxWarning:
        return icon("warning", Tone::Warning);
    case SP_DirIcon:
        return icon("folder", Tone::Accent);
    case SP_FileIcon:
        return icon("file", Tone::Muted);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace atlas::gui
