#pragma once

#include "core/base/expected.h"
#include "core/latest/kept_results.h"

namespace atlas {

/// What some results are to be shown for: a suite on an install, as it is now.
struct ResultsOwner {
    QString assembly;
    QString install;         ///< Its folder.
    QString variables;       ///< The install's own, which tell it from another in the same folder.
    QString inputs;          ///< The fingerprint of its files' content.
    QString times;           ///< The fingerprint of their sizes and times, by which version 1 knew them.
    QString resultsAssembly; ///< As Target::resultsAssembly().

    bool isSameTarget(const ResultsOwner& other) const {
        return assembly == other.assembly && install == other.install && variables == other.variables;
    }
};

/// Empty when the folder has none for this owner, or when their file is damaged. Blocks.
KeptResults readKeptResults(const QString& folder, const ResultsOwner& owner);

/// Also keeps the later results that another window has written. Blocks.
Status writeKeptResults(const QString& folder, const ResultsOwner& owner, KeptResults results);

} // namespace atlas
