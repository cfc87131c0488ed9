#include "gui/window/run_status.h"

#include "core/base/text.h"
#include "core/state/verdict.h"
#include "gui/compare/verdicts.h"
#include "gui/session/session.h"
#include "gui/style/flat_style.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/notice.h"

#include <QPainter>

namespace atlas::gui {

class RunStatus::Meter : public QWidget {
public:
    Meter() { setFixedSize(200, 6); }

    void showCounts(const Counts& counts, int total) {
        counts_ = counts;
        total_ = total;
        setAccessibleName(RunStatus::tr("Progress: %1 of %2").arg(counts.total()).arg(total));
        setVisible(total > 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintBox(painter, rect(), hairlineColor(), {}, 3);
        // One failure among thousands must still show.
        const auto share = [this](int count) {
            return count == 0 ? 0 : std::max(6.0, width() * double(count) / total_);
        };
        paintBox(painter, QRectF(0, 0, share(counts_.total()), height()), color(Tone::Warning), {}, 3);
        paintBox(painter, QRectF(0, 0, share(counts_.failed + counts_.passed), height()), color(Tone::Good),
                 {}, 3);
        paintBox(painter, QRectF(0, 0, share(counts_.failed), height()), color(Tone::Bad), {}, 3);
    }

private:
    Counts counts_;
    int total_ = 0;
};

RunStatus::RunStatus(const Session& session)
    : session_(session), glyph_(new Glyph(14)), title_(Label::heading({})), text_(new Label({}, Tone::Muted)),
      flash_(new Label({}, Tone::Accent)), meter_(new Meter) {
    title_->setObjectName("statusTitle");
    text_->setObjectName("statusText");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* layout = row({glyph_, title_, text_, flash_, meter_}, 8);
    layout->setStretch(2, 1);
    layout->setContentsMargins(8, 2, 10, 2);
    setLayout(layout);
    tick_.setInterval(200);
    fade_.setSingleShot(true);
    connect(&tick_, &QTimer::timeout, this, &RunStatus::refresh);
    connect(&fade_, &QTimer::timeout, flash_, &QLabel::clear);
    connect(&session, &Session::stateChanged, this, &RunStatus::refresh);
    connect(&session, &Session::parityChanged, this, &RunStatus::refresh);
    connect(&session.workspace(), &Workspace::fetchProgressed, this,
            [this](const QString& version, const FetchProgress& progress) {
                fetching_ = Wording::fetching(version, progress);
                refresh();
            });
    refresh();
}

void RunStatus::flash(const QString& text) {
    flash_->setText(text);
    fade_.start(4000);
}

Message RunStatus::runningMessage() const {
    if (session_.phase() == Session::Phase::Stopping)
        return {"stop", Tone::Warning, tr("Stopping…"), tr("Stop again to end the workers at once.")};
    const RunState& progress = session_.progress();
    if (progress.total() == 0)
        return {"running", Tone::Accent, tr("Starting…")};
    const auto left = progress.timeLeft();
    return {
        "running", Tone::Accent,
        tr("Running: %1 of %2")
            .arg(Wording::number(progress.counts().total()), Wording::number(progress.total())),
        Wording::dotted(
            {session_.request().untilFailure ? tr("round %1").arg(session_.progress().round()) : QString(),
             Wording::counts(progress.counts()),
             left && !session_.request().debug ? tr("about %1 left").arg(Wording::roughDuration(*left))
                                               : QString()})};
}

Message RunStatus::preparingMessage() const {
    const Workspace::Phase phase = session_.workspace().phase();
    return {"queued", Tone::Accent,
            phase == Workspace::Phase::Fetching   ? fetching_
            : phase == Workspace::Phase::Building ? tr("Building…")
                                                  : tr("Loading…")};
}

Message RunStatus::restingMessage() const {
    const Tally& tally = session_.model.tree().root.tally;
    const QString watching = session_.preferences->watch ? tr("watching for changes") : QString();
    const bool sourceIsNewer =
        std::ranges::any_of(session_.workspace().targets(), &LoadedTarget::sourceIsNewer);
    const int alone = tally.states[int(State::PassesAlone)];
    const QString doubts =
        Wording::dotted({tally.stale > 0 ? tr("%Ln stale result(s)", nullptr, tally.stale) : QString(),
                         sourceIsNewer ? tr("the source is newer than the build") : QString(),
                         alone > 0 ? tr("%Ln passed only alone", nullptr, alone) : QString()});
    const auto ofParity = [this](const QString& facts) {
        Message verdict = Verdicts::ofParity(*session_.parity(), false);
        verdict.text = facts;
        return verdict;
    };
    const auto& result = session_.result();
    if (session_.workspace().phase() == Workspace::Phase::Closed)
        return {{}, Tone::Muted, {}, tr("Nothing is open.")};
    if (session_.workspace().phase() != Workspace::Phase::Ready)
        return {"warning", Tone::Warning, tr("Not loaded")};
    if (session_.workspace().lastBuildFailed())
        return {"failed", Tone::Bad, tr("The build failed"), watching};
    if (!session_.isResultCurrent() && session_.parity() && !session_.isParityStale() &&
        !session_.sideBySide().isJudging())
        return ofParity(Wording::dotted({Wording::counts(tally.counts()), doubts, watching}));
    if (!session_.isResultCurrent())
        return {"idle", Tone::Muted, tr("%Ln scenario(s)", nullptr, tally.total()),
                Wording::dotted({Wording::counts(tally.counts()), doubts, watching})};
    const Counts counts = result->counts();
    const QString facts = Wording::dotted(
        {Wording::counts(counts),
         result->runnerErrors() > 0 ? tr("%Ln runner error(s)", nullptr, result->runnerErrors()) : QString(),
         formatSeconds(result->wallClock()),
         session_.request().untilFailure ? tr("round %1").arg(session_.progress().round()) : QString(),
         doubts, watching});
    if (result->problem(Cause::Stopped))
        return {"cut-off", Tone::Warning, tr("Run stopped"), facts};
    if (session_.sideBySide().isJudging())
        return {"queued", Tone::Accent, tr("Comparing…"), facts};
    // Stale results cannot vouch for parity, but they do not excuse a divergence either.
    if (session_.parity() && result->installNames().size() > 1 && counts.total() > 0 &&
        !(session_.isParityStale() && session_.parity()->holds()))
        return ofParity(facts);
    if (!verdictOf(*result).isGreen())
        return {"failed", Tone::Bad, counts.total() == 0 ? tr("Nothing ran") : tr("The run failed"), facts};
    if (counts.passed == 0)
        return {"skipped", Tone::Warning, tr("All skipped"), facts};
    return {"passed", Tone::Good, tr("Run passed"), facts};
}

void RunStatus::refresh() {
    using enum Session::Phase;
    const Session::Phase phase = session_.phase();
    const bool running = phase == Running || phase == Stopping;
    const Message message = running                                  ? runningMessage()
                            : phase == Loading || phase == Preparing ? preparingMessage()
                                                                     : restingMessage();
    glyph_->set(message.iconName, message.tone);
    glyph_->setVisible(!message.iconName.isEmpty());
    title_->setText(message.title);
    title_->setVisible(!message.title.isEmpty());
    text_->setText(message.text);
    const RunState& progress = session_.progress();
    meter_->showCounts(progress.counts(), running ? progress.total() : 0);
    if (running)
        tick_.start();
    else
        tick_.stop();
}

} // namespace atlas::gui
