#include "gui/compare/compare_model.h"

#include "core/base/text.h"
#include "gui/style/wording.h"

#include <QIcon>

namespace atlas::gui {

Buckets::Buckets(std::shared_ptr<const Diff> whole, const QString& search) : diff(std::move(whole)) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    for (const DiffEntry& entry : diff->entries) {
        if (std::ranges::all_of(
                words, [&](const QString& word) { return entry.name.contains(word, Qt::CaseInsensitive); }))
            entries[int(entry.bucket)].push_back(&entry);
    }
}

Look CompareModel::lookOf(Bucket bucket) {
    switch (bucket) {
    case Bucket::NewFailure:
        return {tr("New failures"), "failed", Tone::Bad};
    case Bucket::Fixed:
        return {tr("Fixed"), "passed", Tone::Good};
    case Bucket::Vanished:
        return {tr("Vanished"), "vanished", Tone::Violet};
    case Bucket::New:
        return {tr("New tests"), "new", Tone::Accent};
    case Bucket::StillFailing:
        return {tr("Still failing"), "still-failing", Tone::Orange};
    case Bucket::DurationShift:
        return {tr("Duration shifts"), "shift", Tone::Teal};
    case Bucket::NewSkip:
        return {tr("Now skipped"), "skipped", Tone::Warning};
    case Bucket::Unchanged:
        break;
    }
    return {tr("Unchanged"), "unchanged", Tone::Muted};
}

QString CompareModel::sideText(const std::optional<TestResult>& result) {
    if (!result)
        return tr("Absent");
    const QString outcome = gui::lookOf(stateOf(result->outcome)).name;
    const bool timed = result->duration && result->outcome != Outcome::Skipped;
    return timed ? outcome + ", " + Wording::duration(*result->duration) : outcome;
}

void CompareModel::setBuckets(Buckets buckets) {
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before) {
        const DiffEntry* entry = entryAt(old);
        after += entry != nullptr ? QModelIndex() : old;
        for (int bucket = 0; entry != nullptr && bucket < bucketCount; ++bucket) {
            const auto& entries = buckets.entries[bucket];
            const auto found =
                std::ranges::lower_bound(entries, entry->name, std::less<>(), &DiffEntry::name);
            if (found != entries.end() && (*found)->name == entry->name)
                after.last() = createIndex(int(found - entries.begin()), old.column(), quintptr(bucket) + 1);
        }
    }
    buckets_ = std::move(buckets);
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

// An index's id is 0 for a bucket, and one more than its bucket for a test.
const DiffEntry* CompareModel::entryAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : buckets_.entries[index.internalId() - 1][index.row()];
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
        return bucketCount;
    return parent.internalId() == 0 && parent.column() == 0 ? int(buckets_.entries[parent.row()].size()) : 0;
}

QVariant CompareModel::bucketData(int bucket, int role) const {
    const Look look = lookOf(Bucket(bucket));
    switch (role) {
    case Qt::DisplayRole:
        return QString("%1 (%2)").arg(look.name, Wording::number(qsizetype(buckets_.entries[bucket].size())));
    case Qt::DecorationRole:
        return look.icon();
    case Qt::FontRole:
        return scaledFont(1, QFont::DemiBold);
    case Qt::BackgroundRole:
        return tint(look.tone, 0.09);
    default:
        return {};
    }
}

QString CompareModel::changeText(const DiffEntry& entry) const {
    if (known.contains(entry.name))
        return tr("known divergence");
    if (entry.differsInRows()) {
        const Counts& before = entry.baselineRows;
        const Counts& after = entry.candidateRows;
        if (before.failed != after.failed)
            return tr("failing rows: %1 → %2").arg(before.failed).arg(after.failed);
        if (before.total() != after.total())
            return tr("rows: %1 → %2").arg(before.total()).arg(after.total());
        return tr("skipped rows: %1 → %2").arg(before.skipped).arg(after.skipped);
    }
    if (entry.bucket != Bucket::DurationShift)
        return entry.bucket == Bucket::Unchanged && entry.differs() ? tr("outcome differs") : QString();
    if (const auto factor = entry.shift()->factor())
        return (entry.shift()->isSlower() ? tr("%1x slower") : tr("%1x faster"))
            .arg(formatDecimal(*factor, 1));
    return entry.shift()->isSlower() ? tr("slower") : tr("faster");
}

QVariant CompareModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const DiffEntry* entry = entryAt(index);
    if (entry == nullptr)
        return index.column() == NameColumn || role == Qt::BackgroundRole ? bucketData(index.row(), role)
                                                                          : QVariant();
    if (role == Qt::ToolTipRole)
        return Wording::plainTip(entry->name);
    if (index.column() == NameColumn || index.column() == ChangeColumn) {
        if (role != Qt::DisplayRole)
            return {};
        return index.column() == NameColumn ? visibleLine(entry->name.left(500)) : changeText(*entry);
    }
    const auto& side = index.column() == BaselineColumn ? entry->baseline : entry->candidate;
    if (role == Qt::DecorationRole)
        return gui::lookOf(side ? stateOf(side->outcome) : State::Idle).icon();
    return role == Qt::DisplayRole ? sideText(side) : QVariant();
}

QVariant CompareModel::headerData(int section, Qt::Orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Test"), tr("Baseline"), tr("Candidate"), tr("Change")}.value(section);
}

} // namespace atlas::gui
