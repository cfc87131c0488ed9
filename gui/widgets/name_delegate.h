#pragma once

#include <QStyledItemDelegate>

namespace atlas::gui {

/// For a table whose first column holds tests' full names. Where that is narrow they give up their namespace,
/// and then their class, before they are cut. Other columns are cut at their end.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace atlas::gui
