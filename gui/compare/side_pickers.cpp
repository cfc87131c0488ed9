#include "gui/compare/side_pickers.h"

#include "core/base/files.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/prompts.h"

#include <QComboBox>
#include <QDir>
#include <QToolButton>

namespace atlas::gui {
namespace {

Side fileSide(const QString& path) {
    if (path.isEmpty())
        return {};
    const QString file = absolutePath(path);
    return {file.section('/', -2), file}; // Reports of two jobs often differ only in their folder.
}

Side runSide(const ArchivedRun& run) {
    const QString date =
        QLocale().toString(run.date.date(), QLocale::ShortFormat) + run.date.toString(" HH:mm:ss");
    return {Wording::dotted({date, run.install, run.partial ? SidePickers::tr("partial run") : QString(),
                             Wording::counts(run.counts)}),
            run.file};
}

/// Against a whole run, a partial one would seem to have lost the scenarios that it left out.
bool areAlike(const ArchivedRun& one, const ArchivedRun& other) {
    return one.install == other.install && one.partial == other.partial &&
           (!one.partial || one.counts.total() == other.counts.total());
}

/// The newest run that has an earlier one like it, after that one.
std::optional<std::array<Side, 2>> lastTwoAlike(const std::vector<ArchivedRun>& runs) {
    for (auto later = runs.begin(); later != runs.end(); ++later) {
        const auto earlier = std::find_if(later + 1, runs.end(),
                                          [&](const ArchivedRun& run) { return areAlike(run, *later); });
        if (earlier != runs.end())
            return std::array{runSide(*earlier), runSide(*later)};
    }
    return std::nullopt;
}

} // namespace

SidePickers::SidePickers(const Session& session, Comparison& comparison)
    : session_(session), comparison_(comparison),
      installs_(iconButton("installs", tr("Installs"), [this] { comparison_.compareInstalls(); })),
      reports_(iconButton("file", tr("Two reports"), [this] { setSide(0, comparison_.sides()[0]); })),
      lastTwo_(iconButton("history", tr("Compare the last two runs"), [this] { compareLastTwoRuns(); })),
      facts_(new Label({}, Tone::Muted)), reportPickers_(createPickers()) {
    for (QToolButton* choice : {installs_, reports_}) {
        choice->setCheckable(true);
        choice->setAutoExclusive(true);
        choice->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* layout = row({installs_, reports_, facts_, reportPickers_, lastTwo_});
    layout->setStretchFactor(facts_, 1);
    layout->setStretchFactor(reportPickers_, 1);
    layout->addStrut(pickers_[0]->sizeHint().height());
    setLayout(layout);
    connect(&comparison, &Comparison::changed, this, &SidePickers::refresh);
    connect(&session, &Session::archiveChanged, this, &SidePickers::refresh);
    refresh();
}

QWidget* SidePickers::createPickers() {
    const QStringList titles{tr("Baseline"), tr("Candidate")};
    for (const int side : {0, 1}) {
        QComboBox* picker = pickers_[side] = new QComboBox;
        picker->setAccessibleName(titles[side]);
        picker->setPlaceholderText(tr("Choose a run or a TRX file"));
        picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(picker, &QComboBox::activated, this, [this, side](int item) { pick(side, item); });
    }
    QToolButton* swap = iconButton("swap", tr("Swap sides"), [this] {
        const auto sides = comparison_.sides();
        comparison_.compareReports(sides[1], sides[0]);
    });
    QHBoxLayout* layout = row({new Label(titles[0], Tone::Muted), pickers_[0], swap,
                               new Label(titles[1], Tone::Muted), pickers_[1]},
                              8);
    layout->setStretch(1, 1);
    layout->setStretch(4, 1);
    return boxed(layout);
}

void SidePickers::compareFiles(const QString& baseline, const QString& candidate) {
    const auto& sides = comparison_.sides();
    if (candidate.isEmpty() && sides[0].isSet())
        setSide(1, fileSide(baseline));
    else
        comparison_.compareReports(fileSide(baseline), fileSide(candidate));
}

void SidePickers::askForFile() {
    pick(comparison_.sides()[0].isSet() ? 1 : 0, -1);
}

bool SidePickers::canCompareLastTwoRuns() const {
    return lastTwoAlike(session_.earlierRuns()).has_value();
}

void SidePickers::compareLastTwoRuns() {
    if (const auto sides = lastTwoAlike(session_.earlierRuns()))
        comparison_.compareReports(sides->front(), sides->back());
}

void SidePickers::refresh() {
    const bool onInstalls = comparison_.comparesInstalls();
    (onInstalls ? installs_ : reports_)->setChecked(true);
    for (QToolButton* choice : {installs_, reports_})
        choice->setVisible(onInstalls || session_.parity());
    lastTwo_->setEnabled(canCompareLastTwoRuns());
    facts_->setVisible(onInstalls);
    reportPickers_->setVisible(!onInstalls);
    setFocusProxy(onInstalls ? static_cast<QWidget*>(installs_) : pickers_[0]);
    const QString file = QDir::toNativeSeparators(session_.expectationsFile());
    facts_->setText(
        "  " +
        Wording::dotted(
            {tr("Baseline: %1")
                 .arg(comparison_.model.sheet()->sides.value(0, session_.installNames().value(0))),
             file.isEmpty() ? QString() : tr("Known divergences: %1").arg(QFileInfo(file).fileName())}));
    facts_->setToolTip(file.isEmpty() ? QString() : Wording::plainTip(file));
    refreshPickers();
}

void SidePickers::refreshPickers() {
    std::vector<Side> offered;
    for (const ArchivedRun& run : session_.earlierRuns())
        offered.push_back(runSide(run));
    for (const Side& side : comparison_.sides()) {
        if (side.isSet() && std::ranges::count(offered, side) == 0)
            offered.push_back(side);
    }
    const bool same = std::exchange(offered_, offered) == offered && pickers_[0]->count() > 0;
    for (const int side : {0, 1}) {
        QComboBox& picker = *pickers_[side];
        if (!same) {
            picker.clear();
            for (const Side& source : offered_)
                picker.addItem(icon("file", Tone::Muted), source.label);
            picker.addItem(icon("open"), tr("Open a TRX file…"));
        }
        const auto chosen = std::ranges::find(offered_, comparison_.sides()[side]);
        picker.setCurrentIndex(chosen == offered_.end() ? -1 : int(chosen - offered_.begin()));
        picker.setToolTip(chosen == offered_.end() ? QString() : Wording::plainTip(chosen->file));
    }
}

void SidePickers::pick(int side, int item) {
    if (item >= 0 && item < int(offered_.size()))
        return setSide(side, offered_[item]);
    refresh();
    Prompts::openReport(this, pickers_[side]->accessibleName(),
                        [this, side](const QString& path) { setSide(side, fileSide(path)); });
}

void SidePickers::setSide(int side, const Side& source) {
    auto sides = comparison_.sides();
    sides[side] = source;
    comparison_.compareReports(sides[0], sides[1]);
}

} // namespace atlas::gui
