#pragma once

#include "core/history/history.h"

namespace atlas {

/// The runs of a history file of StratumParity, for `lane`. Its sides become "vanilla" and "stratum".
Expected<std::vector<RecordedRun>> readStratumHistory(const QString& path, const QString& lane);

} // namespace atlas
