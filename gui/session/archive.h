#pragma once

#include "core/base/expected.h"
#include "core/parity/parity.h"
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

    /// Empty without one, or when it is damaged or of another version.
    Snapshot readResults() const;
    Status writeResults(const Snapshot& snapshot) const;

    /// Newest first.
    std::vector<ArchivedRun> runs() const;
    Status addReports(const std::vector<NamedReport>& reports) const;

    QString historyStore() const { return folder_ + "/history"; }
    Status addToHistory(std::vector<NamedReport> reports) const;

private:
    QString folder_;
};

} // namespace atlas::gui
