#pragma once

#include "core/base/expected.h"

#include <QLockFile>
#include <QTemporaryDir>
#include <QThreadPool>

#include <functional>

namespace atlas {

/// How many workers' folders of earlier runs are kept.
constexpr int keptScratchFolders = 20;

/// A run's folder in the temp folder, holding one for each worker. All deleting happens on a thread of its
/// own, beginning with the folders of earlier runs beyond the newest keptScratchFolders.
class ScratchArea {
public:
    ScratchArea();
    /// Waits for the deleting, and removes the area unless something was kept.
    ~ScratchArea();

    /// Fails if the area could not be made.
    Status status() const;
    Expected<QString> newFolder();
    /// Deletes what a green class used, unless ATLAS_KEEP_SCRATCH=1.
    void discard(const QString& folder);
    /// Deletes what no class used.
    void discardUnused(const QString& folder);
    /// Calls `done` on the context's thread once all deleting so far is over.
    void whenClean(QObject* context, const std::function<void()>& done);

    bool keepsEverything() const { return keepsEverything_; }
    QString path() const { return area_.path(); }

private:
    QTemporaryDir area_;
    QLockFile inUse_;
    const bool keepsEverything_;
    int folders_ = 0;
    int discarded_ = 0;
    QThreadPool deleter_;
};

} // namespace atlas
