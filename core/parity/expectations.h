#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

namespace atlas {

/// A known divergence: what a scenario does on one install, and why that is accepted.
struct Expectation {
    QString scenario;
    QString install;
    std::optional<Outcome> outcome; ///< Nothing: the scenario is absent there.
    QString reason;
    int line = 0;
    int rows = 1; ///< How many rows of this name have the outcome.

    /// As it is written: "failed", or "failed*3" for three rows.
    QString outcomeWord() const;
    /// Its line in the file, without the reason.
    QString text() const;
};

/// Reads an `--expect` file; an empty path has none. The error names the file and the line.
Expected<std::vector<Expectation>> readExpectations(const QString& path);

/// Each entry is a line "INSTALL OUTCOME[*ROWS] SCENARIO", then its reason on indented lines.
Expected<std::vector<Expectation>> parseExpectations(const QString& text);

} // namespace atlas
