#include "core/process/memory.h"

#include "core/process/control_groups.h"
#include "core/process/machine_memory.h"

namespace atlas {
namespace {

/// What a version of control groups calls a limit, the use that counts against it, and its cached files.
struct MemoryNames {
    const char* limit;
    const char* used;
    const char* activeFiles;
    const char* inactiveFiles;
};

constexpr MemoryNames memoryNames[] = {
    {"/memory.max", "/memory.current", "active_file", "inactive_file"},
    {"/memory.high", "/memory.current", "active_file", "inactive_file"},
    {"/memory.limit_in_bytes", "/memory.usage_in_bytes", "total_active_file", "total_inactive_file"}};

std::optional<qint64> availableInGroup(const QString& group, const MemoryNames& names) {
    bool limited = false; // No limit is "max", or in version 1 a number beyond any machine.
    const qint64 limit = systemFileWords(group + names.limit).value(0).toLongLong(&limited);
    if (!limited)
        return std::nullopt;
    const QStringList statistics = systemFileWords(group + "/memory.stat");
    const qint64 cached = numberAfter(names.activeFiles, statistics).value_or(0) +
                          numberAfter(names.inactiveFiles, statistics).value_or(0);
    const qint64 used = systemFileWords(group + names.used).value(0).toLongLong();
    return std::max<qint64>(0, limit - std::max<qint64>(0, used - cached));
}

} // namespace

std::optional<qint64> availableMemory(const QString& root) {
    std::optional<qint64> least = availableOnMachine(root);
    for (const QString& group : controlGroupFolders("memory", root)) {
        for (const MemoryNames& names : memoryNames) {
            if (const auto left = availableInGroup(group, names))
                least = std::min(*left, least.value_or(*left));
        }
    }
    return least;
}

} // namespace atlas
