#include "gui/session/runner.h"

#include "core/project/boot_phase.h"
#include "core/run/run.h"

namespace atlas::gui {

Runner::Runner(QObject* parent) : QObject(parent) {
    batch_.setSingleShot(true);
    batch_.setInterval(50);
    probe_.setInterval(200);
    connect(&batch_, &QTimer::timeout, this, &Runner::flush);
    connect(&probe_, &QTimer::timeout, this, &Runner::probeBoots);
}

Runner::~Runner() = default;

void Runner::start(RunPlan plan) {
    probe_.start();
    run_ = std::make_unique<Run>(std::move(plan));
    state_ = destroyedInBackground(run_->state());
    connect(run_.get(), &Run::reported, this, [this](const RunEvent& event) {
        queue_.push_back(event);
        if (!batch_.isActive())
            batch_.start();
        if (!state_->hasFinished())
            return;
        run_.release()->deleteLater();
        abandon();
        emit finished(std::shared_ptr(state_));
    });
    run_->start();
}

void Runner::stop() {
    stopping_ = true;
    run_->stop();
}

void Runner::abandon() {
    flush();
    run_.reset();
    queue_.clear();
    live_.clear();
    probe_.stop();
    probing_.cancel();
    stopping_ = false;
}

void Runner::flush() {
    const std::vector<RunEvent> events = std::exchange(queue_, {});
    for (const RunEvent& event : events) {
        if (const AttemptId* id = attemptOf(event);
            id == nullptr || !state_->target(id->target).suite->hasHarness)
            continue;
        if (const auto* started = std::get_if<ClassStarted>(&event); started && !started->scratch.isEmpty()) {
            live_[started->id].scratch = started->scratch;
            live_[started->id].sinceStart.start();
        } else if (const auto* ended = std::get_if<ClassFinished>(&event)) {
            live_.remove(ended->id);
        }
    }
    if (!events.empty())
        emit reported(events);
}

void Runner::probeBoots() {
    if (probing_.isRunning() || live_.isEmpty())
        return;
    probing_.start(
        [live = live_] {
            // A log takes a moment to appear; a scenario that never gets one is a plain [Fact].
            constexpr int patienceMs = 3000;
            QHash<AttemptId, bool> booting;
            for (auto entry = live.begin(); entry != live.end(); ++entry) {
                const BootPhase phase = bootPhaseIn(entry->scratch);
                if (phase != BootPhase::NoServer || entry->sinceStart.hasExpired(patienceMs))
                    booting.insert(entry.key(), phase == BootPhase::Booting);
            }
            return booting;
        },
        [this](const QHash<AttemptId, bool>& booting) {
            for (auto entry = booting.begin(); entry != booting.end(); ++entry)
                emit bootObserved(entry.key(), *entry);
        });
}

} // namespace atlas::gui
