#pragma once

#include "core/run/plan.h"
#include "core/run/run_result.h"

#include <QObject>

namespace atlas {

class Dispatcher;

/// Carries out a plan from the event loop. Destroying it ends every worker at once.
class Run : public QObject {
    Q_OBJECT
public:
    explicit Run(RunPlan plan, QObject* parent = nullptr);
    ~Run() override;

    void start();
    /// Gives the workers 5 s to end; a second call gives them none. What they never reached fails.
    void stop();

signals:
    void reported(const atlas::RunEvent& event);
    /// Once and last, when no worker is left; never from within start() or stop().
    void finished(const atlas::RunResult& result);

private:
    std::unique_ptr<Dispatcher> dispatcher_;
};

} // namespace atlas
