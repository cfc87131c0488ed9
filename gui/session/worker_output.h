#pragma once

#include "core/base/head_tail.h"
#include "core/state/run_state.h"

namespace atlas::gui {

/// What a run's workers have printed, each class's in one piece. It keeps the latest classes.
class WorkerOutput {
public:
    void follow(const RunState& run, const std::vector<RunEvent>& events);
    QString text() const;

private:
    struct Piece {
        AttemptId id;
        QString title;
        HeadTail bytes{16 << 10, 16 << 10};
    };

    HeadTail ofTheRun_{16 << 10, 16 << 10};
    std::deque<Piece> pieces_;
};

} // namespace atlas::gui
