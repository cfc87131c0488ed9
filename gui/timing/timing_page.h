#pragma once

#include "gui/widgets/page.h"

#include <QTimer>

class QScrollArea;

namespace atlas::gui {

class Actions;
class Label;
class Placeholder;
class Session;
class TimelineView;
class TimingModel;

/// Where the time of the current or last run went.
class TimingPage : public Page {
    Q_OBJECT
public:
    TimingPage(const Session& session, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Session& session_;
    const Actions& actions_;
    TimingModel* model_;
    TimelineView* timeline_;
    QScrollArea* lanes_;
    Placeholder* placeholder_;
    Label *wallClock_, *classTime_, *speedup_, *workers_;
    QTimer tick_;
};

} // namespace atlas::gui
