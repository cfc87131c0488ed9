#include "core/base/folder_sweep.h"

#include <QFile>

#include <dirent.h>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>
#include <unistd.h>

namespace atlas {
namespace {

// Descriptors rather than paths, so that neither a name's encoding nor a path's length matters, and a folder
// that turns into a link meanwhile leads nowhere.
void sweepFolderAt(int parent, const char* name, mode_t mode, const QString& path,
                   const std::function<Sweep(const SweptEntry&)>& decide) {
    if ((mode & S_IRWXU) != S_IRWXU)
        fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(fdopendir(folder), closedir);
    if (!listing) {
        close(folder);
        return;
    }
    // Listed first, because some file systems skip entries of a folder that changes while it is read.
    QByteArrayList children;
    while (const dirent* entry = readdir(listing.get()))
        children += entry->d_name;
    for (const QByteArray& child : children) {
        struct stat status = {};
        if (child == "." || child == ".." || fstatat(folder, child, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        const SweptEntry entry{path + '/' + QFile::decodeName(child), status.st_size,
                               S_ISREG(status.st_mode)};
        const Sweep verdict = decide(entry);
        if (S_ISDIR(status.st_mode) && verdict != Sweep::Skip)
            sweepFolderAt(folder, child, status.st_mode, entry.path, decide);
        if (verdict == Sweep::Remove)
            unlinkat(folder, child, S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0);
    }
}

} // namespace

void sweepFolder(const QString& folder, const std::function<Sweep(const SweptEntry&)>& decide) {
    const QByteArray name = QFile::encodeName(folder);
    if (struct stat status = {}; lstat(name, &status) == 0 && S_ISDIR(status.st_mode))
        sweepFolderAt(AT_FDCWD, name, status.st_mode, folder, decide);
}

} // namespace atlas
