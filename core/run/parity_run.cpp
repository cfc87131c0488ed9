#include "core/run/parity_run.h"

#include "core/state/run_reports.h"

#include <QSet>

namespace atlas {
namespace {

QSet<QString> namesLeftOut(const RunState& run) {
    std::set<std::pair<TargetId, int>> selected;
    for (const Attempt& attempt : run.attempts()) {
        for (const int scenario : attempt.plan.scenarios)
            selected.emplace(attempt.id().target, scenario);
    }
    QSet<QString> leftOut;
    for (const Target& target : run.targets()) {
        for (int scenario = 0; target.suite && scenario < int(target.suite->scenarios.size()); ++scenario) {
            if (!selected.contains({target.id, scenario}))
                leftOut.insert(target.suite->scenarios[size_t(scenario)].name);
        }
    }
    return leftOut;
}

} // namespace

Parity compareRun(const RunState& run, const std::vector<Expectation>& expectations) {
    std::vector<NamedReport> reports;
    for (const QString& name : run.installNames())
        reports.push_back({name, reportOf(run, int(reports.size()))});
    const QSet<QString> leftOut = expectations.empty() ? QSet<QString>() : namesLeftOut(run);
    // The rows of a theory may only be known once it runs.
    const auto wasLeftOut = [&](const Expectation& entry) {
        return leftOut.contains(entry.scenario) || leftOut.contains(withoutArguments(entry.scenario));
    };
    Parity parity = compareInstalls(std::move(reports), {expectations, wasLeftOut});
    for (const Attempt* attempt : run.endedAttempts()) {
        if (!attempt->stands())
            parity.installs[size_t(attempt->id().target.install)].retried += retryNote(attempt->id());
    }
    return parity;
}

} // namespace atlas
