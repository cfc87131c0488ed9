#include "core/schedule/class_queue.h"

#include <algorithm>

namespace atlas {

ClassQueue::ClassQueue(std::vector<ClassJob> jobs) {
    // A collection is a chain, as long as its classes together, and must start as early as a class that long.
    QHash<QString, qint64> chains;
    for (const ClassJob& job : jobs) {
        if (!job.collection.isEmpty())
            chains[job.collection] += job.weight;
    }
    // Those that run alone go first, while there is nothing to wait for.
    std::ranges::stable_sort(jobs, std::greater(), [&chains](const ClassJob& job) {
        return std::tuple(job.runsAlone, chains.value(job.collection, job.weight), job.weight);
    });
    waiting_.assign(std::make_move_iterator(jobs.begin()), std::make_move_iterator(jobs.end()));
}

std::optional<ClassJob> ClassQueue::take() {
    const auto next = std::ranges::find_if(waiting_, [this](const ClassJob& job) {
        return job.runsAlone ? running_ == 0 : !runningAlone_ && !busyCollections_.contains(job.collection);
    });
    if (next == waiting_.end())
        return std::nullopt;
    ClassJob job = std::move(*next);
    waiting_.erase(next);
    ++running_;
    if (!job.collection.isEmpty())
        busyCollections_.insert(job.collection);
    if (job.runsAlone)
        runningAlone_ = job.collection;
    return job;
}

void ClassQueue::release(const ClassJob& job) {
    --running_;
    busyCollections_.remove(job.collection);
    runningAlone_.reset();
}

std::vector<ClassJob> ClassQueue::takeTarget() {
    std::vector<ClassJob> jobs;
    const int target = waiting_.empty() ? 0 : waiting_.front().plan.id.target;
    for (ClassJob& job : std::exchange(waiting_, {})) {
        if (job.plan.id.target == target)
            jobs.push_back(std::move(job));
        else
            waiting_.push_back(std::move(job));
    }
    return jobs;
}

void ClassQueue::requeue(ClassJob job) {
    waiting_.push_front(std::move(job));
}

QString ClassQueue::holdUp() const {
    if (runningAlone_)
        return QString("collection '%1' is defined with DisableParallelization, so its classes run alone")
            .arg(*runningAlone_);
    return QString("the classes of collection '%1' run one at a time").arg(waiting_.front().collection);
}

} // namespace atlas
