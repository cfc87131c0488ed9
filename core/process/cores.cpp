#include "core/process/cores.h"

#include "core/process/control_groups.h"

#include <QThread>

namespace atlas {

int usableCores(const QString& root) {
    qint64 cores = QThread::idealThreadCount();
    for (const QString& group : controlGroupFolders("cpu", root)) {
        // "QUOTA PERIOD" in one file with version 2, in two with version 1. No limit is "max" or -1.
        const QStringList limit = systemFileWords(group + "/cpu.max") +
                                  systemFileWords(group + "/cpu.cfs_quota_us") +
                                  systemFileWords(group + "/cpu.cfs_period_us");
        const qint64 quota = limit.value(0).toLongLong();
        const qint64 period = limit.value(1).toLongLong();
        if (quota > 0 && period > 0)
            cores = std::min(cores, (quota - 1) / period + 1);
    }
    return int(cores);
}

} // namespace atlas
