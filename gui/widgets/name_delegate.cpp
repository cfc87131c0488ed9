#include "gui/widgets/name_delegate.h"

#include <QRegularExpression>

namespace atlas::gui {

void NameDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    // The groups are the suite, the class and the method with its arguments.
    static const QRegularExpression parts(R"(^(\[[^\]]*\] )?(?:\w+\.)*([\w+`]+\.)(\w+(?:[(<].*)?)$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    constexpr int roomyCharacters = 90;
    constexpr int padding = 8;
    QStyledItemDelegate::initStyleOption(option, index);
    option->textElideMode = index.column() == 0 ? Qt::ElideMiddle : Qt::ElideRight;
    if (index.column() != 0)
        return;
    const QFontMetrics& font = option->fontMetrics;
    const int room = option->rect.width() - padding;
    const auto fits = [&] { return font.horizontalAdvance(option->text) <= room; };
    const QRegularExpressionMatch name = parts.match(option->text);
    if (!name.hasMatch() || (room >= roomyCharacters * font.averageCharWidth() && fits()))
        return;
    option->text = name.captured(1) + name.captured(2) + name.captured(3);
    if (!fits())
        option->text = name.captured(1) + name.captured(3);
}

} // namespace atlas::gui
