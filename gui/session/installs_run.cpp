#include "gui/session/installs_run.h"

#include "core/staging/install.h"

namespace atlas::gui {

InstallsRun::InstallsRun() {
    connect(&watcher_, &SettleWatcher::settled, this, [this] {
        watcher_.stop();
        stale_ = true;
        emit wentStale();
    });
}

void InstallsRun::prepare(RunPlan plan, const QString& expectationsFile, WatchedPaths inputs,
                          std::function<void(Expected<RunPlan>)> prepared) {
    struct Ready {
        RunPlan plan;
        std::vector<Expectation> expectations;
        std::vector<std::shared_ptr<PrivateCopy>> copies;
        WatchedPaths inputs;
        QByteArray fingerprint;
    };
    forget();
    preparing_.start(
        [plan = std::move(plan), expectationsFile, inputs = std::move(inputs)]() mutable -> Expected<Ready> {
            for (const Target& target : plan.targets)
                inputs.paths += codeOfInstall(target.install);
            if (!expectationsFile.isEmpty())
                inputs.paths += expectationsFile;
            const QByteArray before = fingerprint(inputs);
            const auto expectations = readExpectations(expectationsFile);
            auto copies = expectations ? moveToPrivateCopies(plan.targets) : expectations.error();
            if (!copies)
                return copies.error();
            std::ranges::transform(*copies, copies->begin(), destroyedInBackground<PrivateCopy>);
            return Ready{plan, *expectations, *copies, inputs, before};
        },
        [this, prepared = std::move(prepared)](Expected<Ready> ready) {
            if (!ready)
                return prepared(ready.error());
            expectations_ = std::move(ready->expectations);
            copies_ = std::move(ready->copies);
            watcher_.watch(ready->inputs, ready->fingerprint);
            prepared(std::move(ready->plan));
        });
}

void InstallsRun::finish(const std::shared_ptr<const RunState>& result) {
    copies_.clear();
    if (result->problem(Cause::CouldNotStart))
        return;
    judging_.start(
        [result, expectations = expectations_] {
            return destroyedInBackground(std::make_shared<const Parity>(compareRun(*result, expectations)));
        },
        [this](std::shared_ptr<const Parity> parity) {
            parity_ = std::move(parity);
            emit judged();
        });
}

void InstallsRun::forget() {
    preparing_.cancel();
    judging_.cancel();
    watcher_.stop();
    copies_.clear();
    parity_.reset();
    stale_ = false;
    emit forgotten();
}

} // namespace atlas::gui
