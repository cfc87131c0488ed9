#pragma once

#include <QString>

#include <chrono>

namespace atlas {

/// Each is far above what the game needs: its archive is about 50 MB.
struct FetchLimits {
    qint64 catalogBytes = qint64(16) << 20;
    qint64 archiveBytes = qint64(2) << 30;
    qint64 unpackedBytes = qint64(8) << 30;
    qint64 entries = 500'000;
    std::chrono::seconds silence{60}; ///< How long a server may send nothing.
};

inline QString pastLimitOf(qint64 bytes) {
    return QString("larger than the limit of %1 MiB").arg(bytes >> 20);
}

} // namespace atlas
