#pragma once

#include <QString>

namespace atlas {

enum class BootPhase { NoServer, Booting, Up };

/// How far the newest server under a worker's temp folder has come, by its log. Blocks.
BootPhase bootPhaseIn(const QString& scratch);

} // namespace atlas
