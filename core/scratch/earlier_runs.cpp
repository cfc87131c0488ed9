#include "core/scratch/earlier_runs.h"

#include "core/base/files.h"
#include "core/scratch/allowance.h"
#include "core/scratch/area_names.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <algorithm>
#include <optional>

namespace atlas {
namespace {

constexpr auto realFolders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;

struct EarlierRun {
    QString area;
    qint64 endedAt = 0;
    std::optional<ScratchSize> size; ///< Unknown until a later run has measured it.
};

EarlierRun readEarlierRun(const QFileInfo& area) {
    const auto note = readTextFile(area.filePath() + areaMarker);
    const QStringList numbers = note ? note->split(' ') : QStringList();
    if (numbers.size() != 3)
        return {area.filePath(), area.lastModified().toMSecsSinceEpoch(), std::nullopt};
    return {area.filePath(), numbers[0].toLongLong(),
            ScratchSize{numbers[1].toLongLong(), numbers[2].toLongLong()}};
}

void noteSize(const EarlierRun& run, ScratchSize size) {
    const QString note = QString("%1 %2 %3").arg(run.endedAt).arg(size.logs).arg(size.worlds);
    // Not by writeFile, which waits for the disk. A note that is lost only costs another measuring.
    if (QFile marker(run.area + areaMarker); marker.open(QIODevice::WriteOnly))
        marker.write(note.toLatin1());
}

std::vector<EarlierRun> runsBeside(const QFileInfo& ours) {
    std::vector<EarlierRun> runs;
    for (const QFileInfo& area : ours.dir().entryInfoList({areaPrefix + QString('*')}, realFolders)) {
        const QFileInfo marker(area.filePath() + areaMarker);
        if (area.fileName() != ours.fileName() && area.ownerId() == ours.ownerId() && !area.isJunction() &&
            marker.isFile() && !marker.isSymLink())
            runs.push_back(readEarlierRun(area));
    }
    std::ranges::sort(runs, std::greater(), &EarlierRun::endedAt);
    return runs;
}

} // namespace

void removeAreaIfUnused(const QString& area) {
    if (QDir(area).isEmpty(realFolders))
        removeFolder(area);
}

void pruneEarlierRuns(const QString& ours) {
    Allowance allowance;
    int places = keptScratchRuns;
    for (const EarlierRun& run : runsBeside(QFileInfo(ours))) {
        if (places > 0 && run.size && allowance.hasRoomFor(*run.size)) {
            allowance.admit(run.area, *run.size);
            --places;
            continue;
        }
        QLockFile lock(run.area + areaLock);
        lock.setStaleLockTime(0);
        // A full disk has no room for a lock, and is when pruning matters most.
        if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError)
            continue;
        const ScratchSize size = allowance.shrink(run.area, allowance.measure(run.area));
        if (places > 0 && allowance.hasRoomFor(size) && !QDir(run.area).isEmpty(realFolders)) {
            noteSize(run, size);
            allowance.admit(run.area, size);
            --places;
        } else {
            lock.unlock(); // Windows would keep the open file, and so the folder.
            removeFolder(run.area);
        }
    }
}

} // namespace atlas
