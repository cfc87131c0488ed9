#pragma once

#include "core/results/report.h"

#include <functional>

namespace atlas {

/// One test across several reports.
struct AlignedTest {
    QString name; ///< The display name, behind its class where the name alone is ambiguous.
    /// By report: its results of this identity merged into one, or nothing where it has none.
    std::vector<std::optional<TestResult>> results;
};

/// Matches the results of several reports by identity, and gives each test to `take` in ordinal order of
/// name. It may move from the test.
void alignResults(std::vector<std::vector<TestResult>> reports,
                  const std::function<void(AlignedTest&)>& take);

} // namespace atlas
