#pragma once

#include "core/base/expected.h"
#include "core/select/class_costs.h"
#include "core/select/rerun.h"

#include <functional>

namespace atlas {

/// Which scenarios to take: those that pass every condition that is set.
struct Selection {
    QString filter; ///< A case-insensitive substring of the display name.
    std::optional<QStringList> classes;
    std::function<bool(const Scenario&)> where;
    std::optional<Rerun> rerun;
    std::optional<Shard> shard;
    Timings timings; ///< Balances shards, and orders classes ahead of remembered times.
};

struct Selected {
    std::vector<std::vector<int>> scenarios; ///< By suite: indices into its scenarios, ascending.
    std::optional<Shard> shard;              ///< The selection's, with its Shard::split.
    bool emptyShard = false;                 ///< Some were selected, but all fell to other shards.
    QString whyEmpty;                        ///< A likely cause of an empty selection, if one shows.
};

/// The entries of a list such as "A, B". A comma in a name is escaped, as .NET writes it: "A\, B".
QStringList splitClassNames(const QString& list);

/// Whether the scenario passes the conditions that look at it alone: filter, classes and where.
bool passesFilters(const Scenario& scenario, const Selection& selection);

/// Selects from several suites. One suite may be there for several installs, and a class of it then has the
/// same shard on each. Fails when a failure to rerun, or one of several classes, is in none of them.
Expected<Selected> selectAcross(const std::vector<const Suite*>& suites, const Selection& selection);

/// As selectAcross, for one suite.
Expected<std::vector<int>> selectScenarios(const Suite& suite, const Selection& selection);

} // namespace atlas
