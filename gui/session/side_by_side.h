#pragma once

#include "core/background/settle_watcher.h"
#include "core/parity/parity.h"
#include "gui/results/scenario_model.h"

namespace atlas::gui {

/// Keeps the verdict on the tree's installs equal to its latest results and to the expectations file.
/// A scenario takes part once each install that has it has a result.
class SideBySide : public QObject {
    Q_OBJECT
public:
    explicit SideBySide(const ScenarioModel& model);

    /// Judges soon. `runError` is that of the last run, for what no result shows, such as a stop.
    void judge(const QString& expectationsFile, const std::optional<QString>& runError);
    /// As above, with what it was told last, and not too often for a run that is under way.
    void judgeInAWhile();
    void forget();

    /// Null unless several installs have results.
    const std::shared_ptr<const Parity>& parity() const { return judgement_.parity; }
    /// The inputs of one of its results have changed.
    bool isStale() const { return judgement_.stale; }
    /// Results or expectations have changed that parity() does not yet show.
    bool isJudging() const { return job_.isRunning() || pause_.isActive(); }
    /// Why the expectations file could not be read. It then excuses nothing.
    const QString& expectationsError() const { return judgement_.expectationsError; }

signals:
    void changed();

private:
    struct Judgement {
        std::shared_ptr<const Parity> parity;
        bool stale = false;
        QString expectationsError;
    };

    void start();

    const ScenarioModel& model_;
    QString expectationsFile_;
    std::optional<QString> runError_;
    Judgement judgement_;
    SettleWatcher watcher_;
    QTimer pause_;
    Job job_;
};

} // namespace atlas::gui
