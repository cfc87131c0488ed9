#pragma once

#include "core/base/expected.h"
#include "core/parity/parity.h"
#include "core/repository/built_suite.h"
#include "core/state/run_state.h"
#include "gui/results/picks.h"
#include "gui/results/timeline.h"

#include <QDateTime>

namespace atlas::gui {

/// An earlier run's report.
struct ArchivedRun {
    QString file;
    QDateTime date;
    QString install;
    Counts counts;
    bool partial = false; ///< Only some scenarios were selected.
};

/// What returns of the last run at the next start.
struct LastRun {
    std::optional<NamedPicks> picks;
    Timeline timeline;
};

/// What the window keeps of one assembly in the user's data folder, all of it bounded. Every call blocks.
class Archive {
public:
    static constexpr int keptReports = 20;
    static constexpr int keptHistory = 500;

    explicit Archive(const QString& assembly);

    /// The assembly whose archive holds the runs of all these suites: the first that has any, scenarios
    /// before
    /// unit tests.
    static QString ownerAmong(std::vector<BuiltSuite> suites);

    /// Where the assembly's latest results are.
    const QString& folder() const { return folder_; }

    LastRun readLastRun() const;
    Status keepLastRun(const LastRun& run) const;

    /// Newest first.
    std::vector<ArchivedRun> runs() const;
    /// One for each of the run's installs. As in the history, a repeated run's last round stands for it.
    Status addReports(const RunState& result, bool partial) const;

    QString historyStore() const { return folder_ + "/history"; }
    /// `inputs` has a content fingerprint for each install.
    Status addToHistory(const RunState& result, const QString& expectationsFile, const QStringList& inputs,
                        bool partial) const;

private:
    QString folder_;
};

} // namespace atlas::gui
