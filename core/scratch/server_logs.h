#pragma once

#include <QStringList>

namespace atlas {

/// The data folders that the harness made under a worker's temp folder, one for each boot.
QStringList serverFoldersIn(const QString& scratch);

/// The logs in those folders, oldest first.
QStringList serverLogsOf(const QStringList& serverFolders);

/// The logs of the servers booted under a worker's temp folder, oldest first.
QStringList serverLogsIn(const QString& scratch);

/// The head and tail of each log, with a line that says what was cut.
QString readServerLogs(const QStringList& logs);

} // namespace atlas
