#pragma once

namespace atlas {

/// What worker-guard exits with after ending a tree early: STATUS_CONTROL_C_EXIT, a crash to QProcess.
constexpr unsigned killedExitCode = 0xC000013A;

} // namespace atlas
