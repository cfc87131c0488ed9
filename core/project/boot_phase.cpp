#include "core/project/boot_phase.h"

#include "core/scratch/server_logs.h"

#include <QFile>

namespace atlas {

BootPhase bootPhaseIn(const QString& scratch) {
    constexpr qint64 longestBootLog = 8 << 20;
    const QStringList logs = serverLogsIn(scratch);
    QFile log(logs.isEmpty() ? QString() : logs.last());
    if (logs.isEmpty() || !log.open(QIODevice::ReadOnly))
        return BootPhase::NoServer;
    const bool up = log.size() > longestBootLog || log.readAll().contains("Entering runphase RunGame");
    return up ? BootPhase::Up : BootPhase::Booting;
}

} // namespace atlas
