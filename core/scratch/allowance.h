#pragma once

#include <QSet>
#include <QString>

namespace atlas {

/// Bytes of scratch. Logs are the files named *.log and those in a folder named Logs; all else is "worlds".
struct ScratchSize {
    qint64 logs = 0;
    qint64 worlds = 0;

    bool operator==(const ScratchSize&) const = default;
};

/// What a run may keep, and as much again for all earlier runs together.
constexpr ScratchSize keptScratch{.logs = qint64(1) << 30, .worlds = qint64(2) << 30};

/// Shares keptScratch out among folders, first come first served.
class Allowance {
public:
    /// Leaves out the folders in it that were admitted before.
    ScratchSize measure(const QString& folder) const;
    bool hasRoomFor(ScratchSize size) const;
    /// Removes a folder's worlds if they don't fit, and cuts its logs to their first and last 256 KiB if
    /// those don't. Every log keeps its path. Returns the size that is left.
    ScratchSize shrink(const QString& folder, ScratchSize size) const;
    void admit(const QString& folder, ScratchSize size);

private:
    ScratchSize left_ = keptScratch;
    QSet<QString> admitted_;
};

} // namespace atlas
