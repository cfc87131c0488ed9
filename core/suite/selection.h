#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"
#include "core/suite/suite.h"

#include <QHash>
#include <QStringList>

#include <functional>

namespace atlas {

/// Wall clocks by class name.
using ClassTimes = QHash<QString, Duration>;

/// Which scenarios to take: those that pass every condition that is set.
struct Selection {
    QString filter; ///< A case-insensitive substring of the display name.
    std::optional<QStringList> classes;
    std::function<bool(const Scenario&)> where;
    std::optional<std::vector<TestResult>> rerun; ///< Failures of an earlier run.
    std::optional<Shard> shard;
    ClassTimes timings; ///< From a report. Balances shards, and orders classes ahead of remembered times.
};

struct Selected {
    std::vector<std::vector<int>> scenarios; ///< By suite: indices into its scenarios, ascending.
    bool emptyShard = false;                 ///< Some were selected, but all fell to other shards.
    QString split;                           ///< With a shard: see Shard::split.
};

/// Selects from the suites of several installs, giving a class the same shard in each. Fails when a
/// failure to rerun matches nothing in any of them.
Expected<Selected> selectAcross(const std::vector<const Suite*>& suites, const Selection& selection);

/// As selectAcross, for one suite.
Expected<std::vector<int>> selectScenarios(const Suite& suite, const Selection& selection);

} // namespace atlas
