#include "core/run/parity_run.h"

#include "core/process/host_launch.h"
#include "core/state/run_reports.h"

#include <QSet>
#include <QtConcurrentRun>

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

Expected<std::vector<std::shared_ptr<PrivateCopy>>> moveToPrivateCopies(std::vector<Target>& targets) {
    for (const Target& target : targets) {
        // Before copying what may be any folder at all.
        if (const auto launch = hostLaunch(target, HostPurpose::Run); !launch)
            return launch.error();
    }
    std::vector<QFuture<Expected<std::shared_ptr<PrivateCopy>>>> copying;
    copying.reserve(targets.size());
    for (const Target& target : targets)
        copying.push_back(QtConcurrent::run(PrivateCopy::create, target.assembly, target.install));
    for (auto& copy : copying)
        copy.waitForFinished();

    std::vector<std::shared_ptr<PrivateCopy>> copies;
    for (Target& target : targets) {
        // Taken, so that the pool thread's share of the future cannot keep a copy alive.
        const auto copy = copying[copies.size()].takeResult();
        if (!copy && target.installName.isEmpty())
            return copy.error();
        if (!copy)
            return Error{QString("install '%1': %2").arg(target.installName, copy.error().message)};
        copies.push_back(*copy);
        target.original = std::exchange(target.assembly, (*copy)->assembly());
    }
    return copies;
}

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
