#include "core/scratch/server_folders.h"

#include "core/base/files.h"

#include <QDir>

namespace atlas {

ServerFolders::ServerFolders(QString workerScratch) : scratch_(std::move(workerScratch)) {}

QStringList ServerFolders::takeNew() {
    const QString servers = scratch_ + "/atlas";
    if (isLink(scratch_) || isLink(servers))
        return {};
    QStringList folders;
    for (const QString& name : QDir(servers).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
        const QString folder = servers + '/' + name;
        if (!taken_.contains(name) && !isLink(folder)) {
            taken_.insert(name);
            folders += folder;
        }
    }
    folders.sort();
    return folders;
}

} // namespace atlas
