#pragma once

namespace atlas {

/// Readies stdout and stderr for UTF-8 and makes a closed pipe a write error rather than the end of the
/// program. True if stdout is a terminal that understands escape sequences.
bool prepareTerminal();

/// The terminal's width in characters.
int terminalWidth();

} // namespace atlas
