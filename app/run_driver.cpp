#include "app/run_driver.h"

#include "app/chatter_relay.h"
#include "app/progress_line.h"
#include "app/until_stopped.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/process/host_launch.h"
#include "core/run/run.h"
#include "core/staging/install.h"
#include "core/staging/staging.h"

#include <QEventLoop>
#include <QFileInfo>

namespace atlas {

RunDriver::RunDriver(Console& console)
    : console_(console), signals_([this](StopSignal signal) {
          signal_ = signal_.value_or(signal);
          if (stop_)
              stop_();
      }) {
    console_.writeInBackground();
}

Expected<std::shared_ptr<const RunState>> RunDriver::run(RunPlan plan, const Listener& listener,
                                                         ShowProgress progress) {
    plan.guardsBuild = true;
    return carryOut(std::move(plan), listener, progress);
}

Expected<std::shared_ptr<const RunState>> RunDriver::carryOut(RunPlan plan, const Listener& listener,
                                                              ShowProgress progress) {
    // The chatter of several workers at once would be noise; a red class keeps its own in console.log.
    const bool relaysChatter = plan.targets.front().isolation == Isolation::OneAtATime;
    QEventLoop loop;
    Run run(std::move(plan));
    const std::shared_ptr<const RunState> state = run.state();
    ChatterRelay chatter(console_);
    ProgressLine line(console_, *state, progress == ShowProgress::OnTerminal && console_.isTerminal());
    QObject::connect(&run, &Run::reported, &loop, [&](const RunEvent& event) {
        if (!relaysChatter && std::holds_alternative<Chatter>(event))
            return;
        line.observe(event);
        chatter.observe(event);
        if (const auto* notice = std::get_if<Notice>(&event))
            console_.complain(notice->text);
        listener(event, *state);
        if (state->hasFinished())
            loop.quit();
    });
    stop_ = [&] {
        line.erase();
        console_.complain("stopping; workers get 5 s to end, or none after a second signal");
        run.stop();
    };
    // Nobody reads the results any more, so nothing is worth waiting for.
    console_.onBroken([&run] {
        QMetaObject::invokeMethod(
            &run,
            [&run] {
                run.stop();
                run.stop();
            },
            Qt::QueuedConnection);
    });
    run.start();
    loop.exec();
    console_.onBroken({});
    stop_ = {};
    line.erase();
    chatter.flush();
    if (const auto cause = state->problem(Cause::CouldNotStart))
        return Error{*cause};
    return state;
}

Status RunDriver::discover(RunPlan& plan) {
    // With no class selected and no worker to keep ready, a run is only its discovery.
    const auto discovered = carryOut(
        {.targets = plan.targets,
         .selection = {.classes = QStringList()},
         .workers = 0,
         .discoveryTimeout = plan.discoveryTimeout},
        [](const RunEvent&, const RunState&) {}, ShowProgress::Never);
    if (signal_ || !discovered)
        return signal_ ? stoppedBy(*signal_) : discovered.error();
    plan.targets = (*discovered)->targets();
    return {};
}

ExitCode RunDriver::exitCode(bool succeeded) const {
    if (signal_)
        return ExitCode(*signal_);
    return succeeded ? ExitCode::Success : ExitCode::Failure;
}

Expected<Target> stagedTarget(const QString& assembly, Console& console) {
    const auto install = installFromEnvironment();
    if (!install)
        return install.error();
    const Target target{.assembly = absolutePath(assembly), .install = *install};
    // Nothing is staged for a run that cannot start.
    if (const auto launch = hostLaunch(target, HostPurpose::Run); !launch)
        return launch.error();
    const auto steps = stage(QFileInfo(target.assembly).path(), *install);
    if (!steps)
        return Error{steps.error().message};
    for (const StagingStep& step : *steps) {
        if (step.action == StagingStep::Action::Replace)
            console.printError(stagingLine(step) + '\n');
    }
    return target;
}

} // namespace atlas
