#include "core/run/planning.h"

#include "core/select/class_costs.h"

#include <algorithm>

namespace atlas {
namespace {

/// What users report for a class with its server, assumed until a class of the suite has been measured.
constexpr qint64 usualServerMemory = qint64(2) << 30;
constexpr qint64 usualTestMemory = qint64(256) << 20;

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

/// Gives the jobs weights that put them in the order of the suite's own orderer.
void followOrderer(std::vector<WorkerJob>& jobs, const QStringList& order) {
    QHash<QString, qint64> weights;
    for (qsizetype at = 0; at < order.size(); ++at)
        weights[order[at]] = order.size() - at;
    for (WorkerJob& job : jobs)
        job = {.classes = job.classes, .weight = weights.value(job.classes.front().id.className)};
}

} // namespace

std::vector<const Suite*> suitesOf(const RunPlan& plan) {
    std::vector<const Suite*> suites;
    suites.reserve(plan.targets.size());
    for (const Target& target : plan.targets)
        suites.push_back(target.suite.get());
    return suites;
}

std::vector<WorkerJob> jobForEachClass(const RunPlan& plan, const Target& target,
                                       const std::vector<int>& selected) {
    const Suite& suite = *target.suite;
    std::vector<WorkerJob> jobs;
    QHash<QString, int> sizes;
    for (const int index : selected) {
        const Scenario& scenario = suite.scenarios[size_t(index)];
        if (sizes[scenario.className]++ == 0) {
            WorkerJob& job =
                jobs.emplace_back(WorkerJob{.classes = {{.id = {target.id, scenario.className}}}});
            if (!plan.ignoreCollections && !scenario.collection.isEmpty()) {
                job.collections = {scenario.collection};
                job.runsAlone = scenario.runsAlone;
            }
        }
        jobs.back().classes.front().scenarios.push_back(index);
    }

    ClassCosts costs = rememberedCosts(target.reportedAssembly());
    costs.times.insert(plan.selection.timings.of(suite.name));
    const QHash<QString, qint64> weights = classWeights(sizes, costs.times);
    const qint64 unmeasured = !costs.peaks.isEmpty() ? std::ranges::max(costs.peaks)
                              : suite.hasHarness     ? usualServerMemory
                                                     : usualTestMemory;
    for (WorkerJob& job : jobs) {
        PlannedClass& planned = job.classes.front();
        job.weight = weights[planned.id.className];
        job.memory = costs.peaks.value(planned.id.className, unmeasured);
        if (costs.times.contains(planned.id.className))
            planned.estimate = costs.times[planned.id.className];
    }
    return jobs;
}

std::vector<WorkerJob> groupedByProcess(const Target& target, std::vector<WorkerJob> jobs) {
    if (target.isolation == Isolation::ProcessPerClass || jobs.empty())
        return jobs;
    WorkerJob all;
    for (WorkerJob& job : jobs) {
        all.classes.push_back(std::move(job.classes.front()));
        all.weight += job.weight;
        all.memory = std::max(all.memory, job.memory);
        // xUnit keeps these apart within the process. They still hold up the same suite on another install.
        all.collections += job.collections;
    }
    return {all};
}

Expected<PlannedJobs> planJobs(const RunPlan& plan) {
    const std::vector<const Suite*> suites = suitesOf(plan);
    const auto selected = selectAcross(suites, plan.selection);
    if (!selected)
        return selected.error();
    if (plan.singleScenario) {
        if (const Status single =
                checkSingleScenario(*suites[0], selected->scenarios[0], plan.selection.filter);
            !single)
            return single.error();
    }

    PlannedJobs planned{.shard = selected->shard, .emptyShard = selected->emptyShard};
    if (!selected->whyEmpty.isEmpty())
        planned.notices += selected->whyEmpty;
    for (size_t at = 0; at < suites.size(); ++at) {
        const Target& target = plan.targets[at];
        std::vector<WorkerJob> jobs =
            groupedByProcess(target, jobForEachClass(plan, target, selected->scenarios[at]));
        const bool ordered = jobs.size() > 1 && !target.suite->classOrder.isEmpty();
        if (ordered && plan.workers == 1)
            followOrderer(jobs, target.suite->classOrder);
        else if (ordered)
            planned.notices += QString("%1 orders its collections, but several workers cannot keep that "
                                       "order (--parallel 1 keeps it)")
                                   .arg(target.suite->name);
        std::ranges::move(jobs, std::back_inserter(planned.jobs));
    }
    planned.notices.removeDuplicates();
    // Among jobs of equal weight, a class then runs on all its installs at about the same time.
    std::ranges::stable_sort(planned.jobs, {},
                             [](const WorkerJob& job) { return job.classes.front().id.className; });
    return planned;
}

} // namespace atlas
