#pragma once

#include <QString>

namespace atlas {

/// Where a source file is now, given the path that the compiler recorded: a project may have been built
/// elsewhere and then moved or copied together with its assembly. `recorded` if nothing better is found.
QString locateSource(const QString& recorded, const QString& assembly);

} // namespace atlas
