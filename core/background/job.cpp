#include "core/background/job.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace atlas {
namespace {

// Jobs mostly wait for a disk or a process, so they neither follow the core count nor use the global
// pool, which the work itself may need.
class JobPool : public QThreadPool {
public:
    explicit JobPool(int threads) { setMaxThreadCount(threads); }
};

QThreadPool& poolOf(Job::Lane lane) {
    static JobPool parallel(8);
    static JobPool ordered(1);
    return lane == Job::Lane::Ordered ? ordered : parallel;
}

} // namespace

void Job::launch(std::function<void()> work, std::function<void()> done) {
    auto watcher = std::make_unique<QFutureWatcher<void>>();
    QObject::connect(watcher.get(), &QFutureWatcherBase::finished, [this, done = std::move(done)]() mutable {
        watcher_.release()->deleteLater();
        std::exchange(done, {})();
    });
    watcher->setFuture(QtConcurrent::run(&poolOf(lane_), std::move(work)));
    watcher_ = std::move(watcher);
}

void Job::detach(std::function<void()> work, Lane lane) {
    poolOf(lane).start(std::move(work));
}

void Job::waitForAll() {
    // Work on either lane may leave something to destroy on the parallel one.
    poolOf(Lane::Ordered).waitForDone();
    poolOf(Lane::Parallel).waitForDone();
}

} // namespace atlas
