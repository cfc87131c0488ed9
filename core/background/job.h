#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace atlas {

/// Does blocking work on another thread and hands the result back on this one. Only the latest
/// request is answered: starting again, cancel() and destruction all drop the one before.
class Job {
public:
    enum class Lane {
        Parallel,
        Ordered, ///< One at a time across all jobs, so that a read sees every earlier write.
    };

    explicit Job(Lane lane = Lane::Parallel) : lane_(lane) {}

    /// `work` must own what it uses: it may outlive the job.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        auto result = std::make_shared<std::optional<decltype(work())>>();
        launch([result, work = std::move(work)]() mutable { result->emplace(work()); },
               [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    void cancel() { watcher_.reset(); }
    bool isRunning() const { return watcher_ != nullptr; }

    /// Runs work whose result nobody needs.
    static void detach(std::function<void()> work, Lane lane = Lane::Parallel);

    /// Blocks until no work is left. Call it before the program ends.
    static void waitForAll();

private:
    void launch(std::function<void()> work, std::function<void()> done);

    Lane lane_;
    std::unique_ptr<QObject> watcher_;
};

/// The same object, destroyed on another thread when its last owner lets go.
template <typename T>
std::shared_ptr<T> destroyedInBackground(std::shared_ptr<T> object) {
    T* const address = object.get();
    return {address, [object = std::move(object)](T*) mutable {
                Job::detach([object = std::move(object)]() mutable { object.reset(); });
            }};
}

} // namespace atlas
