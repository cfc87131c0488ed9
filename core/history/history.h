#pragma once

#include "core/parity/parity.h"

namespace atlas {

inline const QString defaultLane = QStringLiteral("stable");

/// How many characters are kept of one message or reason, and of all those of a run.
constexpr qsizetype longestRecordedText = 2000;
constexpr qsizetype recordedTextPerRun = 200'000;

/// What is remembered of a scenario on one install.
struct RecordedResult {
    std::optional<Outcome> outcome; ///< Nothing where it was absent.
    std::optional<Duration> duration;
    Metrics metrics;
    std::optional<Counts> rows; ///< Where several rows share the scenario's name.
    QString message;            ///< Of a failure.
    QString known;              ///< The reason, where it was a known divergence.
};

struct RecordedScenario {
    QString name;
    std::vector<RecordedResult> results; ///< By the run's installs.
};

struct RecordedInstall {
    QString name;
    QString problem; ///< As ParityInstall's.
    QString inputs;  ///< A hash of the content that its results came from; empty if unknown.
};

/// One entry of a history store.
struct RecordedRun {
    QString id; ///< Unique in its lane.
    QString lane = defaultLane;
    Timestamp date;
    QMap<QString, QString> labels;
    bool green = false;      ///< The verdict: Parity::holds() when it was recorded.
    bool partial = false;    ///< Only some of the scenarios were selected.
    bool shortNames = false; ///< Imported, with scenarios named `Class.Method`.
    std::vector<RecordedInstall> installs;
    std::vector<RecordedScenario> scenarios;

    Counts counts(size_t install) const;
    /// The sum of an install's scenario times.
    Duration duration(size_t install) const;
};

/// The outcomes, durations, metrics, messages and verdict of a comparison, dated now. A run on one install is
/// a comparison of one: `recordRun(compareInstalls({{name, report}}), id)`.
RecordedRun recordRun(const Parity& parity, const QString& id);

} // namespace atlas
