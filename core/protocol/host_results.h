#pragma once

#include "core/protocol/host_messages.h"

namespace atlas {

/// The test that a "test-start", "output", "refused", "pass", "fail" or "skip" frame is about.
host::Case caseFromFrame(const QStringList& frame);

/// From a "pass", "fail" or "skip" frame: its name, outcome, duration, output, message and stack.
TestResult resultFromFrame(const QStringList& frame, bool failSkips);

/// From an "error" frame.
host::Failure failureFromFrame(const QStringList& frame);

} // namespace atlas
