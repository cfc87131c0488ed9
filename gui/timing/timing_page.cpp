#include "gui/timing/timing_page.h"

#include "core/base/text.h"
#include "gui/session/session.h"
#include "gui/style/wording.h"
#include "gui/timing/timeline_view.h"
#include "gui/timing/timing_model.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/table.h"

#include <QAction>
#include <QScrollArea>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace atlas::gui {

TimingPage::TimingPage(const Session& session, const Actions& actions)
    : session_(session), actions_(actions), model_(new TimingModel(this)),
      timeline_(new TimelineView(session.timeline())), lanes_(new QScrollArea) {
    const auto tile = [](Label*& figure, const char* name, const QString& caption) {
        figure = new Label;
        figure->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
        figure->setObjectName(name);
        figure->setAccessibleDescription(caption);
        figure->setFont(scaledFont(1.6, QFont::DemiBold));
        return boxed(column({new Label(caption, Tone::Muted), figure}, 2));
    };
    QHBoxLayout* tiles =
        row({tile(wallClock_, "wallClock", tr("Wall clock")), tile(classTime_, "classTime", tr("Class time")),
             tile(speedup_, "speedup", tr("Speedup")), tile(workers_, "workers", tr("Workers")), stretch},
            36);
    tiles->addWidget(timelineLegend(), 0, Qt::AlignBottom);
    lanes_->setWidget(timeline_);
    lanes_->setWidgetResizable(true);
    lanes_->setFrameShape(QFrame::NoFrame);
    lanes_->setAccessibleName(timeline_->accessibleName());

    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model_);
    sorted->setSortRole(TimingModel::sortRole);
    auto* table = new QTreeView;
    table->setObjectName("timingTable");
    table->setModel(sorted);
    table->setRootIsDecorated(false);
    table->setSortingEnabled(true);
    table->sortByColumn(TimingModel::WallClockColumn, Qt::DescendingOrder);
    prepareTable(*table, tr("Wall clock by class"), {16, 16, 16, 12, 40});
    QVBoxLayout* all =
        column({boxed(tiles, {16, 14, 16, 8}), lanes_, boxed(column({hairline()}), {0, 8, 0, 0}), table});
    all->setStretch(3, 1);
    placeholder_ = new Placeholder(onPaper(boxed(all)));
    setLayout(column({placeholder_}));
    setFocusProxy(table);

    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, sorted](const QModelIndex& index) {
                timeline_->setCurrentBar(sorted->mapToSource(index).row());
            });
    connect(timeline_, &TimelineView::barClicked, this, [this, table, sorted](int bar) {
        table->setCurrentIndex(sorted->mapFromSource(model_->index(bar, 0)));
    });
    tick_.setSingleShot(true);
    connect(&tick_, &QTimer::timeout, this, &TimingPage::refresh);
    connect(&session, &Session::stateChanged, this, &TimingPage::refresh);
}

void TimingPage::showEvent(QShowEvent*) {
    refresh();
}

void TimingPage::refresh() {
    if (!isVisible())
        return;
    if (session_.isRunning())
        tick_.start(100);
    const Timeline& timeline = session_.timeline();
    model_->follow(timeline);
    if (timeline.bars().empty()) {
        QAction* next = session_.workspace().path().isEmpty() ? actions_.open : actions_.runAll;
        Message message{
            "timing", Tone::Muted, session_.isRunning() ? tr("Starting…") : tr("Nothing has run yet"),
            tr("A run shows here which worker took which class, and how much of its time was boot.")};
        if (next->isEnabled() && !session_.isRunning())
            message.remedies = {Remedy::of(next)};
        return placeholder_->showMessage(message);
    }
    const double seconds = toSeconds(timeline.wallClock());
    wallClock_->setText(formatSeconds(timeline.wallClock()));
    classTime_->setText(formatSeconds(timeline.classTime()));
    speedup_->setText(formatDecimal(seconds > 0 ? toSeconds(timeline.classTime()) / seconds : 0, 2) + 'x');
    workers_->setText(Wording::number(timeline.lanes()));
    timeline_->refresh();
    lanes_->setFixedHeight(std::min(timeline_->minimumHeight(), height() * 2 / 5));
    placeholder_->showContent();
}

} // namespace atlas::gui
