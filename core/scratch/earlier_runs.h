#pragma once

#include <QString>

namespace atlas {

/// How many earlier runs may keep anything.
constexpr int keptScratchRuns = 50;

/// Removes a run's area if no worker's folder is left in it.
void removeAreaIfUnused(const QString& area);

/// Fits the areas beside ours, which the same user's finished runs left, into one Allowance, newest first.
void pruneEarlierRuns(const QString& ours);

} // namespace atlas
