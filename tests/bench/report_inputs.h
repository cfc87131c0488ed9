#pragma once

#include "core/base/expected.h"

namespace atlas::bench {

/// Two TRX reports of one suite in shuffled order, about 1.13 kB a test, with a few percent of changes of
/// every kind between them. The same `tests` gives the same results.
Status writeTrxPair(int tests, const QString& baselinePath, const QString& candidatePath);

/// A history store of two installs, with every tenth run in a second lane, and with metrics, red runs and
/// a scenario that flips.
Status writeHistoryStore(int runs, int scenarios, const QString& store);

} // namespace atlas::bench
