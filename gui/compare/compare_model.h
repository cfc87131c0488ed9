#pragma once

#include "gui/compare/sheet.h"

#include <QAbstractItemModel>

namespace atlas::gui {

/// A sheet's groups with their tests below them. The columns are the name, each side, and a note.
class CompareModel : public QAbstractItemModel {
    Q_OBJECT
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// "Passed, 1.25 s" or "Absent", in the colour of a known divergence if it is one.
    static Look lookOf(const SheetCell& cell);

    /// Under the same columns a selected test stays selected, also when it moves to another group.
    void setSheet(std::shared_ptr<const Sheet> sheet);
    /// Never null, but without groups until one is set.
    const std::shared_ptr<const Sheet>& sheet() const { return sheet_; }
    /// Null for a group's own row.
    const SheetLine* lineAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return int(sheet_->sides.size()) + 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QModelIndex placeIn(const Sheet& sheet, const QModelIndex& old) const;
    QVariant groupData(const SheetGroup& group, int role) const;

    std::shared_ptr<const Sheet> sheet_ = std::make_shared<Sheet>();
};

} // namespace atlas::gui
