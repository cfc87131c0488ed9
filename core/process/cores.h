#pragma once

#include <QString>

namespace atlas {

/// The cores that this process can keep busy: those it may run on, within its container's CPU quota.
int usableCores(const QString& controlGroups = "/sys/fs/cgroup");

} // namespace atlas
