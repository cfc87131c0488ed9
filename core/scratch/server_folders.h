#pragma once

#include "core/scratch/folder_watch.h"

#include <QSet>

namespace atlas {

/// The data folders that the harness makes under a worker's temp folder, one for each boot.
class ServerFolders {
public:
    explicit ServerFolders(QString workerScratch);

    /// Those that have appeared since the last call. A folder behind a link is not the harness's.
    QStringList takeNew();

private:
    QString scratch_;
    QSet<QString> taken_;
    qsizetype listed_ = 0;
    std::unique_ptr<FolderWatch> watch_;
};

} // namespace atlas
