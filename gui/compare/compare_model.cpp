#include "gui/compare/compare_model.h"

#include "core/base/text.h"
#include "gui/style/wording.h"

#include <QIcon>

namespace atlas::gui {

Look CompareModel::lookOf(const SheetCell& cell) {
    Look look = gui::lookOf(cell.result != nullptr ? stateOf(cell.result->outcome) : State::Idle);
    if (cell.result == nullptr)
        look.name = tr("Absent");
    else if (cell.rows.total() > 1)
        look.name = Wording::counts(cell.rows);
    else if (cell.result->duration && cell.result->outcome != Outcome::Skipped)
        look.name += ", " + Wording::duration(*cell.result->duration);
    if (!cell.known.isEmpty())
        look.tone = Tone::Violet;
    return look;
}

void CompareModel::setSheet(std::shared_ptr<const Sheet> sheet) {
    if (sheet->sides != sheet_->sides || sheet->groups.size() != sheet_->groups.size()) {
        beginResetModel();
        sheet_ = std::move(sheet);
        return endResetModel();
    }
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before)
        after += placeIn(*sheet, old);
    sheet_ = std::move(sheet);
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

QModelIndex CompareModel::placeIn(const Sheet& sheet, const QModelIndex& old) const {
    const SheetLine* line = lineAt(old);
    if (line == nullptr)
        return old;
    for (size_t group = 0; group < sheet.groups.size(); ++group) {
        const std::vector<SheetLine>& lines = sheet.groups[group].lines;
        const auto found = std::ranges::lower_bound(lines, line->name, std::less<>(), &SheetLine::name);
        if (found != lines.end() && found->name == line->name)
            return createIndex(int(found - lines.begin()), old.column(), quintptr(group) + 1);
    }
    return {};
}

// An index's id is 0 for a group, and one more than its group for a test.
const SheetLine* CompareModel::lineAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &sheet_->groups[index.internalId() - 1].lines[index.row()];
}

QModelIndex CompareModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : 0)
               : QModelIndex();
}

QModelIndex CompareModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0, quintptr(0));
}

int CompareModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(sheet_->groups.size());
    return parent.internalId() == 0 && parent.column() == 0 ? int(sheet_->groups[parent.row()].lines.size())
                                                            : 0;
}

QVariant CompareModel::groupData(const SheetGroup& group, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return QString("%1 (%2)").arg(group.look.name, Wording::number(std::ssize(group.lines)));
    case Qt::DecorationRole:
        return group.look.icon();
    case Qt::FontRole:
        return scaledFont(1, QFont::DemiBold);
    case Qt::BackgroundRole:
        return tint(group.look.tone, 0.09);
    default:
        return {};
    }
}

QVariant CompareModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SheetLine* line = lineAt(index);
    if (line == nullptr) {
        const bool shows = index.column() == 0 || role == Qt::BackgroundRole;
        return shows ? groupData(sheet_->groups[index.row()], role) : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::DecorationRole && role != Qt::ToolTipRole)
        return {};
    QString text = line->name;
    if (index.column() == columnCount() - 1) {
        text = sheet_->row(line->row).note;
    } else if (index.column() > 0) {
        const std::vector<SheetCell> cells = sheet_->row(line->row).cells;
        if (cells.empty())
            return {};
        const Look look = lookOf(cells[index.column() - 1]);
        if (role == Qt::DecorationRole)
            return look.icon();
        text = look.name;
    }
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return Wording::plainTip(text);
    return role == Qt::DisplayRole ? visibleLine(text.left(500)) : QVariant();
}

QVariant CompareModel::headerData(int section, Qt::Orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return sheet_->parity ? tr("Scenario") : tr("Test");
    return sheet_->sides.value(section - 1, sheet_->parity ? tr("Note") : tr("Change"));
}

} // namespace atlas::gui
