#pragma once

#include "core/base/expected.h"

#include <optional>

namespace atlas {

/// A file that a process has open, such as our stdout.
struct Descriptor {
    QString path;
    std::optional<int> ours; ///< Its number, unless another process holds it.
};

/// What /dev/stdout, /dev/fd/3, /proc/1/fd/1 or a link to such a name stands for. Windows has no such names.
std::optional<Descriptor> descriptorNamedBy(const QString& path);

/// Writes after what was written there so far. An error holds only the cause.
Status writeToDescriptor(const Descriptor& descriptor, QByteArrayView bytes);

} // namespace atlas
