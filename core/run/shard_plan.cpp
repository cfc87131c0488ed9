#include "core/run/shard_plan.h"

#include "core/run/planning.h"
#include "core/select/shards.h"

#include <map>

namespace atlas {
namespace {

/// When the last job ends, if the real queue hands them out and each takes as long as it weighs.
qint64 finishingTime(std::vector<WorkerJob> jobs, int workers) {
    JobQueue queue;
    queue.add(std::move(jobs));
    std::multimap<qint64, WorkerJob> runningUntil;
    qint64 time = 0;
    while (true) {
        while (auto job = int(runningUntil.size()) < workers ? queue.take() : std::nullopt)
            runningUntil.emplace(time + job->weight, std::move(*job));
        if (runningUntil.empty())
            return time;
        const auto first = runningUntil.extract(runningUntil.begin());
        time = first.key();
        queue.release(first.mapped());
    }
}

} // namespace

Expected<ShardPlan> planShards(const RunPlan& plan, Duration budget) {
    const std::vector<const Suite*> suites = suitesOf(plan);
    const auto selected = selectAcross(suites, plan.selection);
    if (!selected)
        return selected.error();
    const ClassPack pack(selected->scenarios, suites, plan.selection.timings);
    const QHash<QString, qint64> weights = pack.weights();
    if (weights.isEmpty())
        return Error{("no tests are selected, so there is nothing to plan. " + selected->whyEmpty).trimmed(),
                     Error::Kind::Output};

    const qint64 limit = toMilliseconds(budget);
    ShardPlan planned;
    qint64 fittingTime = 0;
    std::vector<std::vector<WorkerJob>> classJobs;
    for (size_t at = 0; at < suites.size(); ++at) {
        for (WorkerJob& job :
             classJobs.emplace_back(jobForEachClass(plan, plan.targets[at], selected->scenarios[at]))) {
            const QString& name = job.classes.front().id.className;
            job.weight = weights[ClassPack::keyOf(*suites[at], name)];
            if (job.weight > limit)
                planned.overBudget += name;
            fittingTime += job.weight;
        }
    }
    planned.overBudget.sort();

    const auto allFit = [&](int count) {
        const QMap<QString, int> dealt = pack.deal(count);
        std::vector<std::vector<WorkerJob>> shards{size_t(count)};
        std::vector<qint64> allowed(size_t(count), limit);
        for (size_t at = 0; at < suites.size(); ++at) {
            std::map<size_t, std::vector<WorkerJob>> parts;
            for (const WorkerJob& job : classJobs[at]) {
                const auto shard =
                    size_t(dealt[ClassPack::keyOf(*suites[at], job.classes.front().id.className)] - 1);
                parts[shard].push_back(job);
                allowed[shard] = std::max(allowed[shard], job.weight);
            }
            for (auto& [shard, jobs] : parts)
                std::ranges::move(groupedByProcess(plan.targets[at], std::move(jobs)),
                                  std::back_inserter(shards[shard]));
        }
        for (size_t shard = 0; shard < shards.size(); ++shard) {
            if (finishingTime(std::move(shards[shard]), plan.workers) > allowed[shard])
                return false;
        }
        return true;
    };
    // No fewer shards than this have the time for all classes, and one for each class always fits.
    const qint64 mostPerShard = std::max(limit, std::ranges::max(weights)) * plan.workers;
    planned.shards = int((fittingTime + mostPerShard - 1) / mostPerShard);
    while (!allFit(planned.shards))
        ++planned.shards;
    return planned;
}

} // namespace atlas
