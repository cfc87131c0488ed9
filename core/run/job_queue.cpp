#include "core/run/job_queue.h"

#include "core/base/text.h"

#include <algorithm>

namespace atlas {

void JobQueue::add(std::vector<WorkerJob> jobs) {
    // A collection is a chain, as long as its classes together, and must start as early as a class that long.
    QHash<QString, qint64> chains;
    for (const WorkerJob& job : jobs) {
        for (const QString& collection : job.collections)
            chains[collection] += job.weight;
    }
    // Those that run alone go first, while there is nothing to wait for.
    std::ranges::stable_sort(jobs, std::greater(), [&chains](const WorkerJob& job) {
        qint64 chain = job.weight;
        for (const QString& collection : job.collections)
            chain = std::max(chain, chains[collection]);
        return std::tuple(job.runsAlone, chain, job.weight);
    });
    std::ranges::move(jobs, std::back_inserter(waiting_));
}

std::optional<WorkerJob> JobQueue::take() {
    const auto next = std::ranges::find_if(waiting_, [this](const WorkerJob& job) {
        return running_ == 0 || (!job.runsAlone && !runningAlone_ && fitsInMemory(job) &&
                                 !busyCollections_.intersects(job.collections));
    });
    if (next == waiting_.end())
        return std::nullopt;
    WorkerJob job = std::move(*next);
    waiting_.erase(next);
    ++running_;
    memoryInUse_ += job.memory;
    busyCollections_ += job.collections;
    runningAlone_ = job.runsAlone;
    return job;
}

void JobQueue::release(const WorkerJob& job) {
    --running_;
    memoryInUse_ -= job.memory;
    busyCollections_ -= job.collections;
    runningAlone_ = false;
}

std::vector<WorkerJob> JobQueue::withdraw(const std::function<bool(const WorkerJob&)>& doomed) {
    std::vector<WorkerJob> withdrawn;
    for (WorkerJob& job : std::exchange(waiting_, {})) {
        if (doomed(job))
            withdrawn.push_back(std::move(job));
        else
            waiting_.push_back(std::move(job));
    }
    return withdrawn;
}

bool JobQueue::fitsInMemory(const WorkerJob& job) const {
    return !memoryLimit_ || memoryInUse_ + job.memory <= *memoryLimit_;
}

QString JobQueue::holdUp() const {
    const WorkerJob& next = waiting_.front();
    const auto alone = [](const QSet<QString>& collections) {
        return QString("collection '%1' is defined with DisableParallelization, so its classes run alone")
            .arg(collections.values().value(0));
    };
    const QString lifted = " (--ignore-collections lifts this)";
    if (runningAlone_ || next.runsAlone)
        return alone(runningAlone_ ? busyCollections_ : next.collections) + lifted;
    if (const QSet<QString> shared = next.collections & busyCollections_; !shared.isEmpty())
        return QString("the classes of collection '%1' run one at a time").arg(*shared.begin()) + lifted;
    return QString("no more classes fit in the %1 GB of memory that are free (--parallel N lifts this)")
        .arg(formatDecimal(double(memoryLimit_.value_or(0)) / 1e9, 1));
}

} // namespace atlas
