#pragma once

#include "core/run/plan.h"

#include <QStringList>

namespace atlas {

enum class Shell { Posix, PowerShell };

/// The shell that this system's users paste commands into.
Shell nativeShell();

/// One word that the shell passes on unchanged.
QString shellWord(const QString& word, Shell shell);

/// The `atlas run` line that runs exactly `scenarios` of the plan's first target, with its options.
QString equivalentCommand(const RunPlan& plan, const std::vector<int>& scenarios, Shell shell);

} // namespace atlas
