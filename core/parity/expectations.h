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
};

/// Reads an `--expect` file; an empty path has none. The error names the file and the line.
Expected<std::vector<Expectation>> readExpectations(const QString& path);

/// Each entry is a line "INSTALL OUTCOME SCENARIO", then its reason on indented lines.
Expected<std::vector<Expectation>> parseExpectations(const QString& text);

} // namespace atlas
