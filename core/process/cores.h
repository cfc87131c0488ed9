#pragma once

#include <QString>

namespace atlas {

/// The cores that this process can keep busy: those it may run on, within the tightest CPU quota of its
/// control groups. `root` is as for controlGroupFolders().
int usableCores(const QString& root = {});

} // namespace atlas
