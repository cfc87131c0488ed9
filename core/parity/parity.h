#pragma once

#include "core/parity/expectations.h"
#include "core/parity/metrics.h"
#include "core/results/duration_shift.h"

#include <functional>

namespace atlas {

struct NamedReport {
    QString name; ///< The install's.
    Report report;
};

struct ParityInstall {
    QString name;
    Counts counts;       ///< After equal identities have merged.
    Duration duration{}; ///< The sum of its scenarios' own times.
    QString
        problem; ///< Why it gates whatever its scenarios say: it ran nothing, was aborted or passed nothing.
    QStringList retried; ///< A line for each class that was run again after a crash.
};

/// A scenario on one install.
struct ParityCell {
    std::optional<TestResult> result; ///< Nothing where the scenario is absent.
    Counts rows;                      ///< More than one where rows of a theory share a name.
    Metrics metrics;
    std::optional<QString> expected; ///< The reason, where an expectation accounts for this outcome.
    std::vector<std::optional<Outcome>> expectedOutcomes; ///< The outcomes whose rows are accounted for.
};

struct ParityRow {
    /// In the order of the report. The first two gate.
    enum class Status { Diverges, FailsEverywhere, Expected, Agrees };

    QString name;
    Status status = Status::Agrees;
    std::vector<ParityCell> cells; ///< By install.

    /// Every install has the same outcomes, for as many rows.
    bool agrees() const;
    /// The keys that any install has, sorted.
    QStringList metricKeys() const;
    /// An install's value over the baseline's; nothing without both, or from a baseline of zero.
    std::optional<double> metricRatio(const QString& key, size_t install) const;
    /// An install's time against the baseline's, if it is notable. It never gates.
    std::optional<DurationShift> shift(size_t install) const;
    /// Whether any install has a shift.
    bool shifts() const;
};

struct StaleExpectation {
    Expectation expectation;
    QString cause; ///< Such as "it is passed on every install".
};

struct Parity {
    std::vector<ParityInstall> installs; ///< The first is the baseline.
    std::vector<ParityRow> rows;         ///< By status, then by name.
    std::vector<StaleExpectation> stale; ///< Reported, but they do not gate.
    QStringList unreadableMetrics;       ///< Each as "scenario on install: key=value".

    int count(ParityRow::Status status) const;
    /// The rows with a duration shift.
    int shifts() const;
    /// The gate: no row diverges unexpectedly or fails everywhere, and no install has a problem.
    bool holds() const;
};

struct ParityRules {
    std::vector<Expectation> expectations;
    /// Asked about an entry whose scenario no install reported. True if the run's selection or shard left
    /// that scenario out, so that the entry is not stale.
    std::function<bool(const Expectation&)> leftOut;
};

/// Puts one report or more side by side. Something must have passed, unless they are one shard of
/// several. Move the reports in where they are not needed afterwards.
Parity compareInstalls(std::vector<NamedReport> reports, const ParityRules& rules = {});

} // namespace atlas
