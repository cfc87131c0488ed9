#include "gui/compare/side_pickers.h"

#include "core/base/files.h"
#include "gui/session/session.h"
#include "gui/style/icons.h"
#include "gui/style/wording.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/prompts.h"

#include <QComboBox>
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
    return {Wording::dotted({date, run.install, Wording::counts(run.counts)}), run.file};
}

} // namespace

SidePickers::SidePickers(const Session& session, Comparison& comparison)
    : session_(session), comparison_(comparison) {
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
        comparison_.setSides(sides[1], sides[0]);
    });
    QHBoxLayout* layout = row({new Label(titles[0], Tone::Muted), pickers_[0], swap,
                               new Label(titles[1], Tone::Muted), pickers_[1]},
                              8);
    layout->setStretch(1, 1);
    layout->setStretch(4, 1);
    setLayout(layout);
    setFocusProxy(pickers_[0]);
    connect(&comparison, &Comparison::changed, this, &SidePickers::refresh);
    connect(&session, &Session::archiveChanged, this, &SidePickers::refresh);
    refresh();
}

void SidePickers::compareFiles(const QString& baseline, const QString& candidate) {
    const auto& sides = comparison_.sides();
    if (candidate.isEmpty() && sides[0].isSet())
        setSide(1, fileSide(baseline));
    else
        comparison_.setSides(fileSide(baseline), fileSide(candidate));
}

void SidePickers::askForFile() {
    pick(comparison_.sides()[0].isSet() ? 1 : 0, -1);
}

void SidePickers::compareLastTwoRuns() {
    const auto& runs = session_.earlierRuns();
    comparison_.setSides(runSide(runs[1]), runSide(runs[0]));
}

void SidePickers::refresh() {
    std::vector<Side> offered = comparison_.installSides();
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
                picker.addItem(icon(source.target >= 0 ? "installs" : "file", Tone::Muted), source.label);
            picker.addItem(icon("open"), tr("Open a TRX file…"));
        }
        const auto chosen = std::ranges::find(offered_, comparison_.sides()[side]);
        picker.setCurrentIndex(chosen == offered_.end() ? -1 : int(chosen - offered_.begin()));
        picker.setToolTip(
            chosen == offered_.end() || chosen->file.isEmpty() ? QString() : Wording::plainTip(chosen->file));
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
    comparison_.setSides(sides[0], sides[1]);
}

} // namespace atlas::gui
