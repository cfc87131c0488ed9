#include "core/run/parity_run.h"

#include "core/process/host_launch.h"

#include <QSet>
#include <QtConcurrentRun>

namespace atlas {
namespace {

QSet<QString> namesLeftOut(const RunStarted& started) {
    QSet<std::pair<int, int>> selected;
    for (const PlannedClass& planned : started.classes) {
        for (const int scenario : planned.scenarios)
            selected.insert({planned.id.target, scenario});
    }
    QSet<QString> leftOut;
    for (int target = 0; target < int(started.suites.size()); ++target) {
        const std::vector<Scenario>& scenarios = started.suites[size_t(target)]->scenarios;
        for (int scenario = 0; scenario < int(scenarios.size()); ++scenario) {
            if (!selected.contains({target, scenario}))
                leftOut.insert(scenarios[size_t(scenario)].name);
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
        if (!copy)
            return Error{QString("install '%1': %2").arg(target.name, copy.error().message)};
        copies.push_back(*copy);
        target.original = std::exchange(target.assembly, (*copy)->assembly());
    }
    return copies;
}

Parity compareRun(const RunResult& result, const std::vector<Expectation>& expectations) {
    std::vector<NamedReport> reports;
    for (const QString& name : result.targetNames)
        reports.push_back({name, result.reports[reports.size()]});
    const QSet<QString> leftOut = expectations.empty() ? QSet<QString>() : namesLeftOut(result.started);
    // The rows of a theory may only be known once it runs.
    const auto wasLeftOut = [&](const Expectation& entry) {
        return leftOut.contains(entry.scenario) || leftOut.contains(withoutArguments(entry.scenario));
    };
    Parity parity = compareInstalls(std::move(reports), {expectations, wasLeftOut});
    for (const ClassRun& run : result.classes) {
        if (run.willRetry)
            parity.installs[size_t(run.id.target)].retried += retryNote(run);
    }
    return parity;
}

} // namespace atlas
