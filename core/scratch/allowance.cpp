#include "core/scratch/allowance.h"

#include "core/base/files.h"
#include "core/base/folder_sweep.h"
#include "core/scratch/area_names.h"
#include "core/scratch/server_logs.h"

#include <QFileInfo>

namespace atlas {
namespace {

/// An entry takes this much of a disk, however little it holds.
constexpr qint64 diskBlock = 4096;
/// Cutting a smaller log would free little, and one that was cut is smaller.
constexpr qint64 smallestLogToCut = 1 << 20;

bool isLog(const SweptEntry& entry, const QString& folder) {
    const QStringView below = QStringView(entry.path).sliced(folder.size());
    return entry.isFile && (below.endsWith(u".log") || below.contains(u"/Logs/"));
}

/// An area's marker and lock, as opposed to what a worker made.
bool isBookkeeping(const SweptEntry& entry, const QString& folder) {
    const QStringView below = QStringView(entry.path).sliced(folder.size());
    return below == QLatin1String(areaLock) || below == QLatin1String(areaMarker);
}

} // namespace

ScratchSize Allowance::measure(const QString& folder) const {
    ScratchSize size;
    sweepFolder(folder, [&](const SweptEntry& entry) {
        if (admitted_.contains(entry.path) || isBookkeeping(entry, folder))
            return Sweep::Skip;
        if (entry.isFile)
            (isLog(entry, folder) ? size.logs : size.worlds) += std::max(entry.size, diskBlock);
        return Sweep::Keep;
    });
    return size;
}

bool Allowance::hasRoomFor(ScratchSize size) const {
    return size.logs <= left_.logs && size.worlds <= left_.worlds;
}

ScratchSize Allowance::shrink(const QString& folder, ScratchSize size) const {
    if (hasRoomFor(size))
        return size;
    sweepFolder(folder, [&](const SweptEntry& entry) {
        if (admitted_.contains(entry.path) || isBookkeeping(entry, folder))
            return Sweep::Skip;
        if (!isLog(entry, folder))
            return size.worlds > left_.worlds ? Sweep::Remove : Sweep::Keep;
        if (size.logs > left_.logs && entry.size >= smallestLogToCut && QFileInfo(entry.path).isReadable())
            std::ignore = writeFile(entry.path, readServerLogs({entry.path}).toUtf8());
        return Sweep::Keep;
    });
    return measure(folder);
}

void Allowance::admit(const QString& folder, ScratchSize size) {
    admitted_.insert(folder);
    left_ = {std::max<qint64>(0, left_.logs - size.logs), std::max<qint64>(0, left_.worlds - size.worlds)};
}

} // namespace atlas
