#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace atlas::bench {

/// Commands that run one after another, and count as one piece of work.
struct Work {
    std::vector<QStringList> commands;
    int exitCode = 0;             ///< Any other ends the benchmark: a failure is no measurement.
    std::function<void()> before; ///< Not timed.
};

struct Measured {
    double seconds = 0;
    double peakBytes = 0;
};

/// The medians of `rounds` runs of each piece. They take turns, so that a change in the machine's load
/// hits all alike; with more than one round, each first runs once unmeasured.
std::vector<Measured> measure(const std::vector<Work>& pieces, int rounds);

} // namespace atlas::bench
