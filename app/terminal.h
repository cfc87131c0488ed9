#pragma once

namespace atlas {

/// Readies stdout and stderr for UTF-8 and makes a closed pipe a write error rather than the end of the
/// program. True if stdout is a terminal that understands escape sequences.
bool prepareTerminal();

/// Whether a person is watching stderr, even if a script takes stdout.
bool stderrIsTerminal();

/// The terminal's width in characters.
int terminalWidth();

} // namespace atlas
