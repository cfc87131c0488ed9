#pragma once

#include "core/base/expected.h"
#include "core/parity/parity.h"
#include "core/run/run_result.h"
#include "gui/tree/scenario_tree.h"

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
    /// Newest first.
    std::vector<ArchivedRun> runs() const;
    /// Keeps the tree's results, and a report for each of the run's installs.
    Status record(const RunResult& result, const Snapshot& snapshot) const;

    QString historyStore() const { return folder_ + "/history"; }
    Status addToHistory(const Parity& parity) const;

private:
    Status addReports(const RunResult& result) const;

    QString folder_;
};

} // namespace atlas::gui
