#pragma once

#include <QStringList>

namespace atlas {

/// The logs in those server folders, oldest first.
QStringList serverLogsOf(const QStringList& serverFolders);

/// The logs of the servers booted under a worker's temp folder, oldest first.
QStringList serverLogsIn(const QString& scratch);

/// The head and tail of each log, with a line that says what was cut.
QString readServerLogs(const QStringList& logs);

} // namespace atlas
