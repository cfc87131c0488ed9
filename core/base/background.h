#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace atlas {

/// Runs `work` on a pool thread, then `done(result)` on the context's thread unless the context is gone.
template <typename Work, typename Done>
void runInBackground(QObject* context, Work work, Done done) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace atlas
