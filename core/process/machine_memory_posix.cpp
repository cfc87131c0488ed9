#include "core/process/control_groups.h"
#include "core/process/machine_memory.h"

#ifdef Q_OS_MACOS
#include <mach/mach.h>
#endif

namespace atlas {

std::optional<qint64> availableOnMachine([[maybe_unused]] const QString& root) {
#ifdef Q_OS_MACOS
    static const mach_port_t host = mach_host_self();
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t size = HOST_VM_INFO64_COUNT;
    if (host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &size) !=
        KERN_SUCCESS)
        return std::nullopt;
    return (qint64(pages.free_count) + pages.inactive_count) * qint64(vm_kernel_page_size);
#else
    const auto kilobytes = numberAfter("MemAvailable:", systemFileWords(root + "/proc/meminfo"));
    return kilobytes ? std::optional(*kilobytes * 1024) : std::nullopt;
#endif
}

} // namespace atlas
