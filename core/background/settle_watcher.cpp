#include "core/background/settle_watcher.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QSet>

namespace atlas {
namespace {

constexpr int settleIntervalMs = 500;
constexpr int restPerScan = 10; // A huge mod folder costs a tenth of a core at most.

void addToFingerprint(QCryptographicHash& hash, const QFileInfo& entry, const WatchedPaths& watched,
                      QSet<QString>& entered) {
    if (!entry.isDir()) {
        const qint64 time = entry.exists() ? entry.lastModified().toMSecsSinceEpoch() : -1;
        hash.addData(QString("%1 %2 %3\n").arg(entry.size()).arg(time).arg(entry.filePath()).toUtf8());
        return;
    }
    const QString folder = entry.canonicalFilePath();
    if (entered.contains(folder))
        return;
    entered.insert(folder);
    const auto filter = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& child :
         QDir(entry.filePath()).entryInfoList(watched.fileNames, filter, QDir::Name)) {
        if (!child.fileName().startsWith('.') && !watched.ignoredFolders.contains(child.filePath()))
            addToFingerprint(hash, child, watched, entered);
    }
}

} // namespace

QByteArray fingerprint(const WatchedPaths& watched) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    QSet<QString> entered;
    for (const QString& path : watched.paths)
        addToFingerprint(hash, QFileInfo(path), watched, entered);
    return hash.result().toHex();
}

SettleWatcher::SettleWatcher(QObject* parent) : QObject(parent) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SettleWatcher::poll);
}

void SettleWatcher::watch(const WatchedPaths& watched, const QByteArray& known) {
    scan_.cancel();
    watched_ = watched;
    known_ = previous_ = known;
    timer_.start(known.isEmpty() ? 0 : settleIntervalMs);
}

void SettleWatcher::stop() {
    timer_.stop();
    scan_.cancel();
}

void SettleWatcher::poll() {
    QElapsedTimer clock;
    clock.start();
    scan_.start([watched = watched_] { return fingerprint(watched); },
                [this, clock](const QByteArray& current) {
                    timer_.start(std::max(settleIntervalMs, int(clock.elapsed()) * restPerScan));
                    if (known_.isEmpty())
                        known_ = current;
                    if (std::exchange(previous_, current) != current || current == known_)
                        return;
                    known_ = current;
                    emit settled();
                });
}

} // namespace atlas
