#include "core/scratch/scratch.h"

#include "core/base/files.h"
#include "core/base/temp_folder.h"
#include "core/scratch/area_names.h"
#include "core/scratch/earlier_runs.h"

#include <QDir>

namespace atlas {
namespace {

Error noScratch() {
    const QFileInfo temp(tempFolder());
    const char* cause = !temp.exists()  ? "it does not exist. Create it"
                        : !temp.isDir() ? "it is not a folder. Make it one"
                                        : "it is full or not writable. Free some space there";
    return {QString("cannot create a scratch folder in '%1': %2, or name a writable folder in TMPDIR (on "
                    "Windows, TMP).")
                .arg(temp.filePath(), cause)};
}

} // namespace

ScratchArea::ScratchArea()
    : area_(tempFolder() + '/' + areaPrefix + "XXXXXX"), inUse_(area_.path() + areaLock),
      keepsEverything_(qgetenv("ATLAS_KEEP_SCRATCH") == "1") {
    area_.setAutoRemove(false);
    deleter_.setMaxThreadCount(1);
    if (!area_.isValid())
        return;
    deleter_.start([this] {
        // Marked only once locked, so that no other run takes it for a finished one.
        if (inUse_.tryLock())
            QFile(area_.path() + areaMarker).open(QIODevice::NewOnly);
        if (!keepsEverything_)
            pruneEarlierRuns(area_.path());
    });
}

ScratchArea::~ScratchArea() {
    deleter_.waitForDone();
    inUse_.unlock();
    if (area_.isValid())
        removeAreaIfUnused(area_.path());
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

QString ScratchArea::saveConsoleLog(const QString& workerFolder, const QByteArray& output) const {
    const QString path = workerFolder + "/console.log";
    if (output.isEmpty() || !holds(path))
        return {};
    QFile::remove(path); // A scenario may have left a link or a pipe under that name.
    QFile log(path);
    const bool written = log.open(QIODevice::NewOnly) && log.write(output) == output.size() && log.flush();
    return written ? path : QString();
}

void ScratchArea::keep(const QString& folder) {
    if (keepsEverything_)
        return;
    deleter_.start([this, folder] {
        if (holds(folder))
            allowance_.admit(folder, allowance_.shrink(folder, allowance_.measure(folder)));
    });
}

void ScratchArea::discard(const QString& folder) {
    if (!keepsEverything_)
        discardUnused(folder);
}

void ScratchArea::discardUnused(const QString& folder) {
    if (!holds(folder))
        return;
    // Moved away at once, because the harness may be about to sweep it too and must not find half of it.
    const QString aside = area_.filePath(QString("discarded-%1").arg(++discarded_));
    const bool moved = !isLink(folder) && QDir().rename(folder, aside);
    deleter_.start([this, doomed = moved ? aside : folder] {
        if (holds(doomed))
            removeFolder(doomed);
    });
}

void ScratchArea::whenClean(QObject* context, const std::function<void()>& done) {
    deleter_.start([context, done] { QMetaObject::invokeMethod(context, done, Qt::QueuedConnection); });
}

bool ScratchArea::holds(const QString& entry) const {
    const QString area = area_.path();
    const QString parent = QFileInfo(entry).path();
    return area_.isValid() && !isLink(area) && entry == QDir::cleanPath(entry) &&
           (parent == area || staysInside(area, parent));
}

} // namespace atlas
