#include "core/scratch/server_logs.h"

#include "core/base/head_tail.h"
#include "core/scratch/server_folders.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace atlas {

QStringList serverLogsOf(const QStringList& serverFolders) {
    std::vector<std::pair<qint64, QString>> written;
    for (const QString& folder : serverFolders) {
        if (const QFileInfo log(folder + "/Logs/server-main.log"); log.isFile())
            written.emplace_back(log.lastModified().toMSecsSinceEpoch(), log.filePath());
    }
    std::ranges::sort(written);
    QStringList logs;
    for (const auto& [time, path] : written)
        logs += path;
    return logs;
}

QStringList serverLogsIn(const QString& scratch) {
    return serverLogsOf(ServerFolders(scratch).takeNew());
}

QString readServerLogs(const QStringList& logs) {
    constexpr qint64 part = HeadTail::defaultPart;
    QByteArray text;
    for (const QString& path : logs) {
        QFile log(path);
        if (!log.open(QIODevice::ReadOnly))
            continue;
        HeadTail kept;
        kept.append(log.read(part));
        if (const qint64 middle = log.size() - 2 * part; middle > 0 && log.seek(part + middle))
            kept.skip(middle);
        kept.append(log.read(part));
        text += kept.bytes();
    }
    return QString::fromUtf8(text);
}

} // namespace atlas
