#pragma once

#include "core/base/expected.h"

#include <QStringList>

namespace atlas {

/// The settings of xunit.runner.json that apply to us.
struct RunnerConfig {
    QStringList xunitOptions;    ///< Names and values in turn, as xUnit's option bag takes them.
    QStringList parallelOptions; ///< Likewise, for a process in which xUnit may overlap collections.
    bool diagnosticMessages = false;
    bool showLiveOutput = false;
    bool failSkips = false;
    bool stopOnFail = false;
    int longRunningTestSeconds = 0;
};

/// In place of RunnerConfig::parallelOptions, for a process whose classes must never overlap.
QStringList serialOptions();

/// From <assembly name>.xunit.runner.json, else xunit.runner.json, else xUnit's defaults.
Expected<RunnerConfig> readRunnerConfig(const QString& assembly);

} // namespace atlas
