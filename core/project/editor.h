#pragma once

#include "core/project/source_link.h"

namespace atlas {

/// An editor command with {file} and {line}, for the first editor we know on the PATH; else empty.
QString installedEditorCommand();

/// Starts `command` on a location; one without {file} gets it as its last word. False if it did not start.
bool startEditor(const QString& command, const SourceLocation& location);

} // namespace atlas
