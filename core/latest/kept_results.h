#pragma once

#include "core/base/head_tail.h"
#include "core/results/report.h"

#include <QStringList>

#include <memory>

namespace atlas {

/// What one go at a class left beside its results, which all share it.
struct ClassRun {
    QString inputs;     ///< The content fingerprint of what it ran from.
    bool whole = false; ///< Every scenario of the class was selected.
    std::optional<Duration> wallClock;
    QString isolationSummary;
    QString log;
    HeadTail console{8 << 10, 8 << 10};
    QStringList order; ///< The names of its results, as they ran.
    QString scratch;   ///< Only while it runs.
};

/// The latest result of a scenario, of one of its rows, or of a class itself, on one install.
struct KeptResult {
    enum class Ending { Reported, Crashed, CutOff };

    TestResult test;
    QString scenario; ///< The name of its scenario; empty for a result of the class itself.
    Ending ending = Ending::Reported;
    std::shared_ptr<const ClassRun> run;
    int position = -1; ///< In ClassRun::order; -1 if it has no place there.
    /// For a pass: how the scenario failed on the same inputs when more of its class ran before it.
    std::shared_ptr<const KeptResult> failureWithClass;
};

/// Those of one suite on one install.
using KeptResults = std::vector<std::shared_ptr<const KeptResult>>;

/// What `result` is to keep as its failureWithClass when it takes the place of `before`.
std::shared_ptr<const KeptResult> failureWithClassOf(const KeptResult& result,
                                                     const std::shared_ptr<const KeptResult>& before);

/// `ours`, but with those results of another window that are later and from these inputs.
KeptResults withLaterResults(KeptResults ours, const KeptResults& theirs, const QString& inputs);

} // namespace atlas
