#pragma once

#include "core/diff/diff.h"
#include "gui/style/state.h"

#include <QAbstractItemModel>

#include <memory>

namespace atlas::gui {

constexpr int bucketCount = int(Bucket::Unchanged) + 1;

/// A diff's entries by bucket, less those that a search leaves out. Any thread can make one.
struct Buckets {
    Buckets() = default;
    Buckets(std::shared_ptr<const Diff> whole, const QString& search);

    std::shared_ptr<const Diff> diff;
    std::array<std::vector<const DiffEntry*>, bucketCount> entries;
};

/// By test, and then by side: why its outcome there is accepted.
using KnownDivergences = QHash<QString, std::array<QString, 2>>;

/// The buckets, each always there, with their tests below them.
class CompareModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { NameColumn, BaselineColumn, CandidateColumn, ChangeColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    static Look lookOf(Bucket bucket);
    /// "Passed, 1.25 s" or "Absent".
    static QString sideText(const std::optional<TestResult>& result);

    /// A selected test stays selected, also when it moves to another bucket.
    void setBuckets(Buckets buckets);
    const Buckets& buckets() const { return buckets_; }
    /// Null for a bucket's own row.
    const DiffEntry* entryAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    KnownDivergences known; ///< Set it before the buckets.

private:
    QVariant bucketData(int bucket, int role) const;
    QString changeText(const DiffEntry& entry) const;

    Buckets buckets_;
};

} // namespace atlas::gui
