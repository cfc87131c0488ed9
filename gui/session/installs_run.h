#pragma once

#include "core/background/settle_watcher.h"
#include "core/run/parity_run.h"
#include "core/run/plan.h"
#include "core/run/private_copies.h"

namespace atlas::gui {

/// The last run on several installs: what it runs from, then its verdict, and whether that still applies.
class InstallsRun : public QObject {
    Q_OBJECT
public:
    InstallsRun();

    /// Moves the plan's targets to private copies in the background, and forgets the run before. A change
    /// to `inputs` or to one of the installs makes this one stale.
    void prepare(RunPlan plan, const QString& expectationsFile, WatchedPaths inputs,
                 std::function<void(Expected<RunPlan>)> prepared);
    bool isPreparing() const { return preparing_.isRunning(); }
    void cancelPreparation() { preparing_.cancel(); }
    /// Lets the copies go; judged() follows unless the run could not start.
    void finish(const std::shared_ptr<const RunState>& result);
    void judgeAgain(const std::shared_ptr<const RunState>& result, std::vector<Expectation> expectations) {
        expectations_ = std::move(expectations);
        finish(result);
    }
    void forget();

    const std::vector<Expectation>& expectations() const { return expectations_; }
    /// Null until judged().
    const std::shared_ptr<const Parity>& parity() const { return parity_; }
    bool isStale() const { return stale_; }

signals:
    void judged();
    void wentStale();
    void forgotten();

private:
    std::vector<Expectation> expectations_;
    std::vector<std::shared_ptr<PrivateCopy>> copies_;
    std::shared_ptr<const Parity> parity_;
    bool stale_ = false;
    SettleWatcher watcher_;
    Job preparing_;
    Job judging_;
};

} // namespace atlas::gui
