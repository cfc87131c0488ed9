#pragma once

#include <QString>

namespace atlas {

/// The source file that a .pdb or a stack names, on this machine. For an assembly that was built elsewhere,
/// it is the file near `assembly` whose path ends the same way. Empty without one.
QString findSourceFile(const QString& recorded, const QString& assembly);

} // namespace atlas
