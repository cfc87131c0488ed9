#pragma once

#include "core/background/settle_watcher.h"
#include "core/suite/target.h"

namespace atlas {

/// The files that some targets run from, as they were at one moment: assemblies, mods and the game's code.
/// The harness reads mods at every boot, so a rebuild during a run would mix two builds.
class BuildGuard {
public:
    BuildGuard() = default;
    /// Blocks.
    explicit BuildGuard(const std::vector<Target>& targets);

    /// The path of something that has changed since, if anything has. Blocks.
    std::optional<QString> change() const;

private:
    struct Guarded {
        WatchedPaths paths;
        QByteArray fingerprint;
    };

    void guard(const WatchedPaths& paths);

    std::vector<Guarded> guarded_;
    QMap<QString, QByteArray> manifests_; ///< Compared by content, since every build writes them again.
};

} // namespace atlas
