#pragma once

#include "core/base/json.h"
#include "core/state/run_state.h"

namespace atlas::gui {

/// When each class ran, on which worker, and which parts of that were its scenarios.
class Timeline {
public:
    struct Span {
        Duration from{};
        Duration to{};
        bool failed = false;
    };

    /// The figures of an attempt that had a worker. Its times count from the run's start.
    struct Bar {
        QString label; ///< The class's short name, with its install and attempt where those tell it apart.
        QString className;
        int slot = 0;
        Duration startedAt{};
        std::optional<Duration> endedAt;
        Duration scenarioTime{};
        Counts counts;
        bool red = false;
        bool died = false;
        std::vector<Span> scenarios; ///< Neighbours are joined.
    };

    /// Takes the present figures of the attempts that these events are about.
    void follow(const RunState& run, const std::vector<RunEvent>& events);

    /// In the order they started.
    const std::vector<Bar>& bars() const { return bars_; }
    int lanes() const { return lanes_; }
    /// Of the run, or of as much as has passed.
    Duration wallClock() const { return wallClock_.value_or(now() - start_); }
    Duration wallClockOf(const Bar& bar) const;
    Duration classTime() const;

    /// Of a run that has ended.
    Json toJson() const;
    /// Throws if the value is not from toJson().
    static Timeline fromJson(const JsonInput& json);

private:
    struct Open {
        size_t bar = 0;
        size_t resultsDrawn = 0;
    };

    void follow(const RunState& run, const Attempt& attempt);

    std::vector<Bar> bars_;
    QHash<AttemptId, Open> open_;
    int lanes_ = 0;
    Timestamp start_ = now();
    std::optional<Duration> wallClock_;
};

} // namespace atlas::gui
