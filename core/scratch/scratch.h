#pragma once

#include "core/base/expected.h"
#include "core/scratch/allowance.h"

#include <QLockFile>
#include <QTemporaryDir>
#include <QThreadPool>

#include <functional>

namespace atlas {

/// A run's folder in the temp folder, holding one for each worker. All deleting happens on a thread of its
/// own, beginning with what earlier runs left. Scenarios may put links anywhere in it, and none is followed.
class ScratchArea {
public:
    ScratchArea();
    /// Waits for the deleting, and removes the area unless something was kept.
    ~ScratchArea();

    /// Fails if the area could not be made.
    Status status() const;
    Expected<QString> newFolder();
    /// Writes a worker's output into its folder, before keep(). Returns the path; empty if none was written.
    QString saveConsoleLog(const QString& workerFolder, const QByteArray& output) const;
    /// Keeps a server folder that a red class has finished with, or the whole folder of a red worker that
    /// has ended. Once the run has kept keptScratch, only the logs stay, under the same paths.
    void keep(const QString& folder);
    /// Deletes what a green class used, unless ATLAS_KEEP_SCRATCH=1.
    void discard(const QString& folder);
    /// Deletes what no class used.
    void discardUnused(const QString& folder);
    /// Calls `done` on the context's thread once all deleting so far is over.
    void whenClean(QObject* context, const std::function<void()>& done);

    bool keepsEverything() const { return keepsEverything_; }
    QString path() const { return area_.path(); }

private:
    /// Whether the way to `entry` is through real folders of the area. The entry itself may be a link.
    bool holds(const QString& entry) const;

    QTemporaryDir area_;
    QLockFile inUse_;
    const bool keepsEverything_;
    int folders_ = 0;
    int discarded_ = 0;
    Allowance allowance_; ///< Only for the deleter's thread.
    QThreadPool deleter_;
};

} // namespace atlas
