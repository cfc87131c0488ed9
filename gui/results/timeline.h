#pragma once

#include "core/state/events.h"

#include <QHash>

namespace atlas::gui {

/// When each class ran, on which worker, and which parts of that were its scenarios.
class Timeline {
public:
    struct Span {
        Duration from{};
        Duration to{};
        bool failed = false;
    };
    struct Bar {
        QString label; ///< The class's short name, with its install and attempt where those tell it apart.
        Attempt run;   ///< Its counts and times so far, without its results.
        std::vector<Span> scenarios; ///< Since the run's start; neighbours are joined.

        bool hasFinished() const { return run.phase == Attempt::Phase::Ended; }
    };

    /// `installs` names those of a run on several.
    explicit Timeline(QStringList installs = {});

    void observe(const RunEvent& event);

    /// In the order they started.
    const std::vector<Bar>& bars() const { return bars_; }
    int lanes() const { return lanes_; }
    /// Of the run, or of as much as has passed.
    Duration wallClock() const;
    Duration wallClockOf(const Bar& bar) const;

private:
    QStringList installs_;
    std::vector<Bar> bars_;
    QHash<AttemptId, size_t> open_;
    int lanes_ = 0;
    Timestamp start_;
    std::optional<Duration> wallClock_;
};

} // namespace atlas::gui
