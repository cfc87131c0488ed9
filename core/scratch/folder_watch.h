#pragma once

#include <QStringList>

#include <memory>
#include <optional>

namespace atlas {

/// Tells what was added to a folder without listing it. QFileSystemWatcher gives no names, and comes late.
class FolderWatch {
public:
    /// Null where the system offers no such watch, which is everywhere but on Linux.
    static std::unique_ptr<FolderWatch> start(const QString& folder);
    virtual ~FolderWatch() = default;

    /// The names added since the last call. Nothing if the watch has lost track, and is of no more use.
    virtual std::optional<QStringList> takeAdded() = 0;
};

} // namespace atlas
