#include "gui/details/output_page.h"

#include "gui/session/session.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/log_pane.h"
#include "gui/widgets/text_view.h"

#include <QApplication>
#include <QSplitter>

namespace atlas::gui {

OutputPage::OutputPage(const Session& session)
    : session_(session), build_(new LogPane(tr("Build output"))), workers_(new LogPane(tr("Worker output"))) {
    build_->setObjectName("buildOutput");
    workers_->setObjectName("workerOutput");
    build_->view().setLineWrapMode(QPlainTextEdit::WidgetWidth);
    setLayout(column({splitter("output", Qt::Vertical, {build_, workers_}, {45, 55})}));
    setFocusProxy(&build_->view());
    refresh_.setSingleShot(true);
    refresh_.setInterval(200);
    const auto schedule = [this] {
        if (isVisible() && !refresh_.isActive())
            refresh_.start();
    };
    connect(&refresh_, &QTimer::timeout, this, &OutputPage::refresh);
    connect(&session, &Session::stateChanged, this, schedule);
    connect(&session.workspace(), &Workspace::buildPrinted, this, schedule);
    connect(&session, &Session::runReported, this, schedule);
    for (LogPane* pane : {build_, workers_})
        connect(&pane->view(), &TextView::linkActivated, this, &OutputPage::sourceWanted);
}

bool OutputPage::focusSearch() {
    (workers_->isAncestorOf(QApplication::focusWidget()) ? workers_ : build_)->focusSearch();
    return true;
}

void OutputPage::showEvent(QShowEvent*) {
    refresh();
}

void OutputPage::refresh() {
    const Workspace& workspace = session_.workspace();
    build_->showLog(workspace.buildOutput(), workspace.phase() == Workspace::Phase::Building ? tr("Building…")
                                             : !workspace.canBuild()
                                                 ? tr("Open a .csproj or a solution to build from here.")
                                                 : tr("Press Ctrl+Shift+B to build."));
    workers_->showLog(session_.workerOutput(), tr("What the servers print during a run appears here."));
}

} // namespace atlas::gui
