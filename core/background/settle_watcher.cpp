#include "core/background/settle_watcher.h"

#include <QCryptographicHash>
#include <QDir>
#include <QElapsedTimer>
#include <QSet>

#include <mutex>

namespace atlas {
namespace {

constexpr int settleIntervalMs = 500;
constexpr int restPerScan = 10; // A huge mod folder costs a tenth of a core at most.

using FileVisitor = std::function<void(const QFileInfo&)>;

void visitFiles(const QFileInfo& entry, const WatchedPaths& watched, QSet<QString>& entered,
                const FileVisitor& visit) {
    if (!entry.isDir())
        return visit(entry);
    const QString folder = entry.canonicalFilePath();
    if (entered.contains(folder))
        return;
    entered.insert(folder);
    const auto filter = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& child :
         QDir(entry.filePath()).entryInfoList(watched.fileNames, filter, QDir::Name)) {
        if (!child.fileName().startsWith('.') && !watched.ignoredFolders.contains(child.filePath()))
            visitFiles(child, watched, entered, visit);
    }
}

void visitFiles(const WatchedPaths& watched, const FileVisitor& visit) {
    QSet<QString> entered;
    for (const QString& path : watched.paths)
        visitFiles(QFileInfo(path), watched, entered, visit);
}

QByteArray sizeAndTimeOf(const QFileInfo& file) {
    const qint64 time = file.exists() ? file.lastModified().toMSecsSinceEpoch() : -1;
    return QByteArray::number(file.size()) + ' ' + QByteArray::number(time);
}

QByteArray hashOfContent(const QFileInfo& info) {
    static std::mutex inUse;
    static QHash<QString, std::pair<QByteArray, QByteArray>> hashes;
    const QByteArray version = sizeAndTimeOf(info);
    if (const std::scoped_lock alone(inUse); hashes.value(info.filePath()).first == version)
        return hashes.value(info.filePath()).second;
    QFile file(info.filePath());
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return version;
    const std::scoped_lock alone(inUse);
    return hashes.insert(info.filePath(), {version, hash.result()})->second;
}

QByteArray hashOfFiles(const WatchedPaths& watched, QByteArray (*describe)(const QFileInfo&)) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    visitFiles(watched, [&](const QFileInfo& file) {
        hash.addData(describe(file) + ' ' + file.filePath().toUtf8() + '\n');
    });
    return hash.result().toHex();
}

} // namespace

QByteArray fingerprint(const WatchedPaths& watched) {
    return hashOfFiles(watched, sizeAndTimeOf);
}

QByteArray contentFingerprint(const WatchedPaths& watched) {
    return hashOfFiles(watched, hashOfContent);
}

QDateTime lastWritten(const WatchedPaths& watched) {
    QDateTime last;
    visitFiles(watched, [&last](const QFileInfo& file) { last = std::max(last, file.lastModified()); });
    return last;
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
