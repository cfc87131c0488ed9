#pragma once

#include "core/background/settle_watcher.h"
#include "core/base/expected.h"
#include "core/state/run_state.h"
#include "gui/compare/compare_model.h"
#include "gui/widgets/notice.h"

#include <QTimer>

namespace atlas {
struct Parity;
}

namespace atlas::gui {

class Session;

/// One side of a comparison: a TRX file, or an install of the last run on installs.
struct Side {
    QString label;
    QString file;
    int target = -1;

    bool isSet() const { return !file.isEmpty() || target >= 0; }
    bool operator==(const Side&) const = default;
};

/// Keeps a model equal to the diff of two sides, also when their files change. A run on installs takes
/// over both sides, and adds each class once every install has finished it.
class Comparison : public QObject {
    Q_OBJECT
public:
    explicit Comparison(const Session& session, QObject* parent = nullptr);

    const std::array<Side, 2>& sides() const { return sides_; }
    void setSides(const Side& baseline, const Side& candidate);
    void setSearch(const QString& search);
    /// The sides that the last run on installs offers.
    const std::vector<Side>& installSides() const { return installSides_; }
    bool comparesInstalls() const { return sides_[0].target >= 0 && sides_[1].target >= 0; }
    /// A side is an install whose results are not all in.
    bool isUnfinished() const;
    /// Why a side could not be read.
    const QString& error() const { return error_; }
    /// Only while the model has a diff.
    Message verdict() const;
    /// Of all the installs, once two of them are compared and their run has ended; else null.
    std::shared_ptr<const Parity> parity() const;

    CompareModel model;

signals:
    void changed();

private:
    using Results = std::shared_ptr<const std::vector<TestResult>>;
    void onRunStarted();
    void onReported(const std::vector<RunEvent>& events);
    void onRunFinished(const std::shared_ptr<const RunState>& result);
    void onJudged();
    void forgetInstalls();
    bool showsAnInstall() const { return sides_[0].target >= 0 || sides_[1].target >= 0; }
    KnownDivergences knownDivergences() const;
    std::function<Expected<Report>()> readerOf(const Side& side) const;
    void turnToDivergence();
    void compare();

    const Session& session_;
    std::array<Side, 2> sides_;
    QString search_;
    QString error_;
    std::vector<Side> installSides_;
    bool live_ = false;
    QHash<QString, int> unfinished_; ///< By class: the installs that have yet to finish it.
    std::vector<QHash<QString, std::vector<TestResult>>> arriving_;
    std::vector<std::vector<Results>> finished_;
    std::shared_ptr<const RunState> result_;
    std::shared_ptr<const Parity> parity_;
    QTimer liveUpdate_;
    SettleWatcher files_;
    Job comparing_;
    Job searching_;
};

} // namespace atlas::gui
