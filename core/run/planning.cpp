#include "core/run/planning.h"

#include "core/schedule/class_times.h"

#include <algorithm>

namespace atlas {
namespace {

Status checkSingleScenario(const Suite& suite, const std::vector<int>& selected, const QString& filter) {
    if (selected.empty())
        return Error{QString("no scenario's name contains '%1'. `atlas run ASSEMBLY --list` shows the names.")
                         .arg(filter)};
    if (selected.size() == 1)
        return {};
    QString message = QString("%1 scenarios match '%2', but a fixture has one builder. Narrow it to one of:")
                          .arg(QString::number(selected.size()), filter);
    for (const int index : selected)
        message += "\n  " + suite.scenarios[size_t(index)].name;
    return Error{message};
}

std::vector<ClassJob> jobsOfTarget(const RunPlan& plan, int target, const std::vector<int>& selected) {
    const Target& where = plan.targets[size_t(target)];
    std::vector<ClassJob> jobs;
    QHash<QString, int> sizes;
    for (const int index : selected) {
        const Scenario& scenario = where.suite->scenarios[size_t(index)];
        if (jobs.empty() || jobs.back().plan.id.name != scenario.className) {
            jobs.push_back({.plan = {.id = {target, scenario.className}},
                            .collection = plan.ignoreCollections ? QString() : scenario.collection,
                            .runsAlone = scenario.runsAlone && !plan.ignoreCollections});
        }
        jobs.back().plan.scenarios.push_back(index);
        ++sizes[scenario.className];
    }
    ClassTimes times = rememberedTimes(where.reportedAssembly());
    times.insert(plan.selection.timings);
    const QHash<QString, qint64> weights = classWeights(sizes, times);
    for (ClassJob& job : jobs) {
        job.weight = weights[job.plan.id.name];
        if (times.contains(job.plan.id.name))
            job.plan.estimate = times[job.plan.id.name];
    }
    return jobs;
}

} // namespace

Expected<PlannedJobs> planJobs(const RunPlan& plan) {
    std::vector<const Suite*> suites;
    suites.reserve(plan.targets.size());
    for (const Target& target : plan.targets)
        suites.push_back(target.suite.get());
    const auto selected = selectAcross(suites, plan.selection);
    if (!selected)
        return selected.error();
    if (plan.singleScenario) {
        if (const Status single =
                checkSingleScenario(*suites[0], selected->scenarios[0], plan.selection.filter);
            !single)
            return single.error();
    }
    PlannedJobs planned{.emptyShard = selected->emptyShard, .split = selected->split};
    for (size_t target = 0; target < suites.size(); ++target)
        std::ranges::move(jobsOfTarget(plan, int(target), selected->scenarios[target]),
                          std::back_inserter(planned.jobs));
    std::ranges::stable_sort(planned.jobs, {}, [](const ClassJob& job) { return job.plan.id.name; });
    return planned;
}

} // namespace atlas
