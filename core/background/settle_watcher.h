#pragma once

#include "core/background/job.h"

#include <QDateTime>
#include <QStringList>
#include <QTimer>

namespace atlas {

/// Files and folders whose contents matter.
struct WatchedPaths {
    QStringList paths;
    QStringList ignoredFolders; ///< Not entered below a path; hidden entries never are.
    QStringList fileNames;      ///< Patterns for the files that count in a folder; all, without any.
};

/// Changes when a file below the paths appears, goes, or changes its size or time. Blocks.
QByteArray fingerprint(const WatchedPaths& watched);

/// Changes only when a file appears, goes, or holds other bytes. A file is read again only once its size or
/// time has changed. Blocks.
QByteArray contentFingerprint(const WatchedPaths& watched);

/// When a file below the paths was last written; invalid without any. Blocks.
QDateTime lastWritten(const WatchedPaths& watched);

/// Says when files have changed and then stopped changing. It polls, because a build deletes and
/// replaces the very folders that a notification would be tied to.
class SettleWatcher : public QObject {
    Q_OBJECT
public:
    explicit SettleWatcher(QObject* parent = nullptr);

    /// `known` is the fingerprint from before the files were last read, so that no change is missed.
    /// Without one, changes count from the first look.
    void watch(const WatchedPaths& watched, const QByteArray& known = {});
    void stop();

signals:
    void settled();

private:
    void poll();

    WatchedPaths watched_;
    QByteArray known_;
    QByteArray previous_;
    QTimer timer_;
    Job scan_;
};

} // namespace atlas
