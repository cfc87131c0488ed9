#include "core/process/machine_memory.h"

#include <qt_windows.h>

namespace atlas {

std::optional<qint64> availableOnMachine(const QString& /*root*/) {
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    return GlobalMemoryStatusEx(&memory) ? std::optional(qint64(memory.ullAvailPhys)) : std::nullopt;
}

} // namespace atlas
