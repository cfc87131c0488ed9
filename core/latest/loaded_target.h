#pragma once

#include "core/background/settle_watcher.h"
#include "core/check/setup.h"
#include "core/latest/results_file.h"
#include "core/repository/built_suite.h"
#include "core/repository/repository.h"
#include "core/staging/private_copy.h"
#include "core/suite/target.h"

namespace atlas {

/// A suite on an install, ready to be run again and again from a private copy until its files change.
struct LoadedTarget {
    Target target; ///< Its suite is null until it has been discovered.
    ResultsOwner owner;
    WatchedPaths watched;
    std::optional<Setup> setup;
    std::shared_ptr<PrivateCopy> copy;
    QString error; ///< Why there is no copy.

    bool sourceIsNewer = false; ///< A source file has changed since the build.
    QByteArray builtSources;    ///< The content fingerprint of the sources that are known to have been built.
};

/// Each suite on each install. It keeps those of `before` whose files still have the same content.
/// `lastBuild` is when our own last good build began, if there was one. Blocks.
std::vector<LoadedTarget> loadTargets(const std::vector<BuiltSuite>& suites,
                                      const std::vector<NamedInstall>& installs,
                                      const std::vector<LoadedTarget>& before, const QDateTime& lastBuild);

} // namespace atlas
