#pragma once

#include "core/base/expected.h"

#include <QStringList>

#include <optional>

namespace atlas {

/// The settings of xunit.runner.json that apply to a runner whose classes never overlap in a process.
struct RunnerConfig {
    QStringList xunitOptions; ///< Names and values in turn, as xUnit's option bag takes them.
    bool diagnosticMessages = false;
    bool showLiveOutput = false;
    bool failSkips = false;
    bool stopOnFail = false;
    int longRunningTestSeconds = 0;
    /// Whether collections may overlap, where the file settles that whatever [CollectionBehavior] says.
    /// Otherwise the host's "discovered" frame tells, having weighed the file against the attribute.
    std::optional<bool> parallelizesCollections;
};

/// From <assembly name>.xunit.runner.json, else xunit.runner.json, else xUnit's defaults.
Expected<RunnerConfig> readRunnerConfig(const QString& assembly);

} // namespace atlas
