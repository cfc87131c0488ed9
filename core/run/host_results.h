#pragma once

#include "core/run/events.h"

namespace atlas {

/// From a "pass", "fail" or "skip" frame: its name, outcome, duration, output, message and stack.
TestResult resultFromFrame(const QStringList& frame, bool failSkips);

/// From an "error" frame.
RunnerError errorFromFrame(const QStringList& frame);

} // namespace atlas
