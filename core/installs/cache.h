#pragma once

#include "core/base/expected.h"

#include <QLockFile>
#include <QStringList>

#include <chrono>
#include <optional>

namespace atlas {

/// Holds one folder for each fetched version, named after it. It may not exist yet.
QString installsFolder();

/// Fails, with an example of a version, unless isGameVersion(text).
Status checkGameVersion(const QString& text);

/// The folder of a version that has been fetched. Needs no network.
std::optional<QString> cachedInstall(const QString& version);

/// The versions that have been fetched, oldest first.
QStringList cachedVersions();

/// Removes a fetched version, but nothing that a link leads to. Refused while it is being fetched.
Status removeInstall(const QString& version);

/// Removes what killed fetches and removals have left. Those that are still running keep their files.
void sweepInstalls();

/// The game version of any install, if the name of a cached folder or the install's own files tell it.
std::optional<QString> gameVersionOf(const QString& install);

/// The sole right, among processes, to change one version in the cache, and a work folder that ends with it.
/// The version's own folder only ever changes by a rename, so reading it needs no claim.
class InstallClaim {
public:
    /// `version` must be a game version.
    explicit InstallClaim(const QString& version);
    ~InstallClaim();

    /// False if another process still has the claim after `patience`.
    Expected<bool> take(std::chrono::milliseconds patience);
    /// Empty at first, and on the file system of the cache.
    const QString& workFolder() const { return work_; }
    /// Moves the version's folder, if it has one, into the work folder.
    Status withdraw();
    /// Makes `unpacked`, which is in the work folder, the version's folder.
    Status publish(const QString& unpacked);

private:
    QString folder_;
    QString work_;
    QLockFile lock_;
};

} // namespace atlas
