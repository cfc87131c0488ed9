#include "core/process/cores.h"

#include "core/base/files.h"

#include <QThread>

namespace atlas {

int usableCores(const QString& controlGroups) {
    const auto read = [&controlGroups](const char* name) {
        const auto text = readTextFile(controlGroups + name);
        return text ? *text + ' ' : QString();
    };
    // "QUOTA PERIOD" in one file with cgroup v2, in two with v1. No limit is "max" or -1.
    const QStringList limit =
        (read("/cpu.max") + read("/cpu/cpu.cfs_quota_us") + read("/cpu/cpu.cfs_period_us"))
            .simplified()
            .split(' ');
    const qint64 quota = limit.value(0).toLongLong();
    const qint64 period = limit.value(1).toLongLong();
    const int cores = QThread::idealThreadCount();
    return quota > 0 && period > 0 ? int(std::min<qint64>(cores, (quota + period - 1) / period)) : cores;
}

} // namespace atlas
