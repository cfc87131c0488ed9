#pragma once

#include "core/results/report.h"

#include <QStringList>

#include <functional>

namespace atlas {

/// One test in one report.
struct AlignedSide {
    std::optional<TestResult> result; ///< The results of this identity merged into one; nothing without any.
    Counts rows;                      ///< More than one where rows of a theory share a name.
    QStringList otherOutputs;         ///< The outputs that the merged result does not keep.
};

/// One test across several reports.
struct AlignedTest {
    QString name; ///< The display name, behind its class and its suite where it is ambiguous without them.
    std::vector<AlignedSide> sides; ///< By report.
};

/// An outcome or "absent", or for several rows "38 passed, 2 failed".
QString outcomesText(const std::optional<TestResult>& result, const Counts& rows);

/// Matches the results of several reports by identity, and gives each test to `take` in ordinal order of
/// name. It may move from the test.
void alignResults(std::vector<std::vector<TestResult>> reports,
                  const std::function<void(AlignedTest&)>& take);

} // namespace atlas
