#pragma once

#include "gui/results/stamp.h"
#include "gui/style/state.h"

#include <QHash>

#include <memory>

namespace atlas::gui {

/// What a class's last run left beside its results.
struct ClassRecord {
    std::optional<Duration> wallClock;
    QString isolationSummary;
    QString log;
    QString scratch; ///< Only while it runs.
};

/// The results of a tree, apart from it, for a reload or the next start.
struct Snapshot {
    struct Entry {
        std::shared_ptr<const TestResult> result;
        QString scenario; ///< The name of its scenario; empty for an extra result.
        State state = State::Idle;
        bool stale = false;
    };
    Stamp stamp;
    std::vector<Entry> entries;
    QHash<QString, ClassRecord> classes;
};

/// `ours`, but with those results of another window on the same files that are later.
Snapshot withLaterResults(Snapshot ours, const Snapshot& theirs);

} // namespace atlas::gui
