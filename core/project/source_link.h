#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace atlas {

struct SourceLocation {
    QString file;
    int line = 0;
    bool operator==(const SourceLocation&) const = default;
};

/// A location, and the part of a line of text that names it.
struct SourceLink {
    SourceLocation location;
    int start = 0;
    int length = 0;
};

/// Finds a .NET stack frame's "in File.cs:line 7", in any language, or a compiler's "File.cs(7,3):".
/// Only source and project files count: the text is untrusted, and a link is something to open.
std::optional<SourceLink> sourceLinkIn(const QString& line);

/// The locations that a stack names, innermost first.
std::vector<SourceLocation> sourceLocationsIn(const QString& stack);

} // namespace atlas
