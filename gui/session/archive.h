#pragma once

#include "core/base/expected.h"
#include "core/parity/parity.h"
#include "core/state/run_state.h"
#include "gui/results/snapshot.h"

#include <QDateTime>

namespace atlas::gui {

/// An earlier run's report.
struct ArchivedRun {
    QString file;
    QDateTime date;
    QString install;
    Counts counts;
};

/// What the window keeps of one assembly in the user's data folder, all of it bounded. Every call blocks.
class Archive {
public:
    static constexpr int keptReports = 20;
    static constexpr int keptHistory = 500;

    explicit Archive(const QString& assembly);

    /// The tree's results as last recorded.
    Snapshot readResults() const;
    Status keepResults(const Snapshot& snapshot) const;

    /// Newest first.
    std::vector<ArchivedRun> runs() const;
    /// One for each of the run's installs.
    Status addReports(const RunState& result) const;

    QString historyStore() const { return folder_ + "/history"; }
    Status addToHistory(const Parity& parity) const;

private:
    QString folder_;
};

} // namespace atlas::gui
