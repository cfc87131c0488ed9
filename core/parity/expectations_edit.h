#pragma once

#include "core/parity/expectations.h"

namespace atlas {

// Both edits read the file afresh, keep every other byte of it, and write it whole or not at all. They
// refuse a file that does not parse.

/// Appends the entries in the file's own encoding and line ends, and creates a missing file. An entry for
/// the same install, scenario and outcome is replaced if it is for another number of rows, and else kept.
Status addExpectations(const QString& path, const std::vector<Expectation>& entries);

/// Removes the entry and its reason, wherever it now stands. One that is gone or was changed is left alone.
Status removeExpectation(const QString& path, const Expectation& entry);

} // namespace atlas
