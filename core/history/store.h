#pragma once

#include "core/history/history.h"

namespace atlas {

/// Writes a run into the store, which is made on first use, replacing the one of the same lane and id.
/// Safe beside other writers. With `keep`, then leaves only that many of the lane's runs, the last written.
Status addRun(const QString& store, const RecordedRun& run, std::optional<int> keep = {});

/// As addRun for each. Nothing is written if an id or a lane is unusable.
Status addRuns(const QString& store, const std::vector<RecordedRun>& runs);

/// The runs of all lanes, oldest first. A store that does not exist yet has none.
Expected<std::vector<RecordedRun>> readRuns(const QString& store);

} // namespace atlas
