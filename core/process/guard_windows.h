#pragma once

namespace atlas {

/// What worker-guard exits with after ending a tree early: STATUS_CONTROL_C_EXIT, a crash to QProcess.
constexpr unsigned killedExitCode = 0xC000013A;

/// After the event's name, this names shared memory in which worker-guard leaves the program's peak of
/// resident bytes, as a std::int64_t.
constexpr auto peakMemorySuffix = L"-peak";

} // namespace atlas
