#pragma once

#include "app/console.h"
#include "core/run/progress.h"

#include <QTimer>

namespace atlas {

/// A terminal's last line, with the counts and the time left. It makes way for whatever an event prints.
class ProgressLine {
public:
    ProgressLine(Console& console, bool enabled);

    void observe(const RunEvent& event);
    void erase();

private:
    void draw();

    Console& console_;
    Progress progress_;
    QTimer redraw_;
    bool drawn_ = false;
    bool midLine_ = false; ///< Chatter has left a line unfinished, which drawing would overwrite.
};

} // namespace atlas
