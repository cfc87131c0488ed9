#pragma once

#include "app/console.h"
#include "core/state/run_state.h"

#include <QTimer>

namespace atlas {

/// A terminal's last line, with the counts and the time left. It makes way for whatever an event prints.
class ProgressLine {
public:
    ProgressLine(Console& console, const RunState& run, bool enabled);

    void observe(const RunEvent& event);
    void erase();

private:
    void draw();

    Console& console_;
    const RunState& run_;
    QTimer redraw_;
    bool drawn_ = false;
    bool midLine_ = false; ///< Chatter has left a line unfinished, which drawing would overwrite.
};

} // namespace atlas
