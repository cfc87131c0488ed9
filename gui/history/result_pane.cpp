#include "gui/history/result_pane.h"

#include "core/base/text.h"
#include "gui/style/state.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/text_view.h"

#include <QDateTime>

namespace atlas::gui {

ResultPane::ResultPane()
    : glyph_(new Glyph(16)), title_(Label::heading({})), facts_(new Label({}, Tone::Muted)),
      text_(new TextView(tr("Recorded result"))) {
    title_->setObjectName("recordedTitle");
    facts_->setObjectName("recordedFacts");
    text_->setObjectName("recordedText");
    QHBoxLayout* top = row({glyph_, title_}, 8);
    top->setStretchFactor(title_, 1);
    setLayout(column({bar({boxed(column({boxed(top), facts_}, 2))}), text_}));
}

QString ResultPane::dateOf(const RecordedRun& run) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(toMilliseconds(run.date.time_since_epoch())),
                              QLocale::ShortFormat);
}

void ResultPane::showResult(const Trends& trends, int scenario, Spot spot) {
    const RecordedRun& run = trends.runs[spot.run];
    const QString install = trends.installs.value(spot.install);
    QStringList facts{install, dateOf(run), run.partial ? tr("partial run") : QString()};
    for (const auto& [key, value] : run.labels.asKeyValueRange())
        facts += key + '=' + value;
    facts += tr("run %1").arg(run.id);
    facts_->setText(visibleLine(Wording::dotted(facts).left(500)));
    facts_->setToolTip(Wording::plainTip(facts.join('\n').trimmed()));
    glyph_->set("idle", Tone::Muted);
    title_->setText(tr("No result"));
    text_->setPlaceholderText(tr("This run has none on this install."));
    text_->showSections({});
    if (scenario < 0)
        showRun(run, install);
    else
        showScenario(trends, trends.scenarios[scenario].series[spot.install], spot.run);
}

QString ResultPane::messageOf(const RecordedResult& result) {
    return result.outcome == Outcome::Failed && result.message.isEmpty() ? tr("No message was recorded.")
                                                                         : result.message;
}

void ResultPane::showScenario(const Trends& trends, const TrendSeries& series, int run) {
    const auto point = std::ranges::find(series.points, run, &TrendPoint::run);
    if (point == series.points.end())
        return;
    const RecordedResult& result = trends.resultAt(*point);
    const Look look = lookOf(stateOf(point->outcome));
    glyph_->set(look.iconName, result.known.isEmpty() ? look.tone : Tone::Violet);
    const bool timed = result.duration && point->outcome != Outcome::Skipped;
    title_->setText(Wording::dotted({result.rows ? Wording::counts(*result.rows) : look.name,
                                     timed ? Wording::duration(*result.duration) : QString()}));
    QStringList metrics;
    for (const auto& [key, value] : result.metrics.asKeyValueRange())
        metrics += key + " = " + formatMetric(value);
    text_->setPlaceholderText(tr("No message and no metrics."));
    text_->showSections(
        {{tr("Message"), messageOf(result), result.message.isEmpty() ? Tone::Muted : Tone::Bad},
         {tr("Known divergence"), result.known},
         {tr("Metrics"), metrics.join('\n')}});
}

void ResultPane::showRun(const RecordedRun& run, const QString& install) {
    constexpr int mostFailures = 30;
    const auto found = std::ranges::find(run.installs, install, &RecordedInstall::name);
    if (found == run.installs.end())
        return;
    const auto at = size_t(found - run.installs.begin());
    const Counts counts = run.counts(at);
    const Look look = lookOf(run.green ? State::Passed : State::Failed);
    glyph_->set(look.iconName, look.tone);
    title_->setText(
        Wording::dotted({run.green ? tr("The run passed") : tr("The run failed"), Wording::counts(counts)}));
    std::vector<TextView::Section> sections{{{}, found->problem, Tone::Bad}};
    int listed = 0;
    for (const bool known : {false, true}) {
        for (const RecordedScenario& scenario : run.scenarios) {
            const RecordedResult& result = scenario.results[at];
            if (result.outcome != Outcome::Failed || result.known.isEmpty() == known ||
                ++listed > mostFailures)
                continue;
            sections.push_back({scenario.name.left(300),
                                known ? tr("Known: %1").arg(result.known) : messageOf(result),
                                known ? Tone::Violet : Tone::Bad});
        }
    }
    if (listed > mostFailures)
        sections.push_back({{}, tr("and %Ln more", nullptr, listed - mostFailures), Tone::Muted});
    text_->setPlaceholderText(tr("No failures on this install."));
    text_->showSections(sections);
}

} // namespace atlas::gui
