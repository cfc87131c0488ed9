#include "core/scratch/server_folders.h"

#include "core/base/files.h"

#include <QDir>

namespace atlas {
namespace {

/// Listing this many costs less than a watch does. Listing ever more after each class would be quadratic.
constexpr int mostFoldersToList = 32;

} // namespace

ServerFolders::ServerFolders(QString workerScratch) : scratch_(std::move(workerScratch)) {}

QStringList ServerFolders::takeNew() {
    const QString servers = scratch_ + "/atlas";
    if (isLink(scratch_) || isLink(servers))
        return {};
    auto names = watch_ ? watch_->takeAdded() : std::nullopt;
    if (!names) {
        // The watch starts before the listing, so that no folder falls between the two.
        watch_ = listed_ > mostFoldersToList ? FolderWatch::start(servers) : nullptr;
        names = QDir(servers).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::Hidden, QDir::NoSort);
        listed_ = names->size();
    }
    QStringList folders;
    for (const QString& name : *names) {
        if (taken_.contains(name))
            continue;
        if (const QString folder = servers + '/' + name; !isLink(folder) && QFileInfo(folder).isDir()) {
            taken_.insert(name);
            folders += folder;
        }
    }
    folders.sort();
    return folders;
}

} // namespace atlas
