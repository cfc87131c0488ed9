#include "core/scratch/scratch.h"

#include "core/base/files.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace atlas {
namespace {

constexpr auto areaPrefix = "atlas-run-";
constexpr auto areaMarker = "/.atlas-explorer-scratch";
constexpr auto areaLock = "/.lock";
constexpr auto realFolders = QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;

Error noScratch() {
    return {QString("cannot create a scratch folder in '%1'. Free some space there, or name a writable "
                    "folder in TMPDIR (on Windows, TMP).")
                .arg(QDir::tempPath())};
}

void removeIfUnused(const QString& area) {
    if (QDir(area).isEmpty(realFolders))
        removeFolder(area);
}

/// The areas beside ours that the same user's runs made and have left.
QStringList finishedAreas(const QFileInfo& ours) {
    QStringList areas;
    for (const QFileInfo& area : ours.dir().entryInfoList({areaPrefix + QString('*')}, realFolders)) {
        if (area == ours || area.ownerId() != ours.ownerId() ||
            !QFileInfo::exists(area.filePath() + areaMarker))
            continue;
        QLockFile lock(area.filePath() + areaLock);
        lock.setStaleLockTime(0);
        if (!QFileInfo::exists(lock.fileName()) || lock.tryLock())
            areas += area.filePath();
    }
    return areas;
}

void pruneEarlierRuns(const QString& ours) {
    const QStringList areas = finishedAreas(QFileInfo(ours));
    std::vector<std::pair<qint64, QString>> folders;
    for (const QString& area : areas) {
        for (const QFileInfo& folder : QDir(area).entryInfoList(realFolders))
            folders.emplace_back(folder.lastModified().toMSecsSinceEpoch(), folder.filePath());
    }
    std::ranges::sort(folders, std::greater());
    for (size_t i = keptScratchFolders; i < folders.size(); ++i)
        removeFolder(folders[i].second);
    std::ranges::for_each(areas, removeIfUnused);
}

} // namespace

ScratchArea::ScratchArea()
    : area_(absolutePath(QDir::tempPath()) + '/' + areaPrefix + "XXXXXX"), inUse_(area_.path() + areaLock),
      keepsEverything_(qgetenv("ATLAS_KEEP_SCRATCH") == "1") {
    area_.setAutoRemove(false);
    deleter_.setMaxThreadCount(1);
    if (!area_.isValid())
        return;
    deleter_.start([this] {
        // Marked only once locked, so that no other run takes it for a finished one.
        if (inUse_.tryLock())
            QFile(area_.path() + areaMarker).open(QIODevice::WriteOnly);
        if (!keepsEverything_)
            pruneEarlierRuns(area_.path());
    });
}

ScratchArea::~ScratchArea() {
    deleter_.waitForDone();
    inUse_.unlock();
    if (area_.isValid())
        removeIfUnused(area_.path());
}

Status ScratchArea::status() const {
    return area_.isValid() ? Status() : noScratch();
}

Expected<QString> ScratchArea::newFolder() {
    const QString name = QString::number(++folders_);
    if (!area_.isValid() || !QDir(area_.path()).mkdir(name))
        return noScratch();
    return area_.filePath(name);
}

void ScratchArea::discard(const QString& folder) {
    if (!keepsEverything_)
        discardUnused(folder);
}

void ScratchArea::discardUnused(const QString& folder) {
    Q_ASSERT(folder.startsWith(area_.path() + '/'));
    // Moved away at once, because the harness may be about to sweep it too and must not find half of it.
    const QString aside = area_.filePath(QString("discarded-%1").arg(++discarded_));
    deleter_.start([doomed = QDir().rename(folder, aside) ? aside : folder] { removeFolder(doomed); });
}

void ScratchArea::whenClean(QObject* context, const std::function<void()>& done) {
    deleter_.start([context, done] { QMetaObject::invokeMethod(context, done, Qt::QueuedConnection); });
}

} // namespace atlas
