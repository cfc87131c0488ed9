#include "core/staging/folder_copy.h"

#include "core/staging/replacement.h"

#include <QFileInfo>

#include <filesystem>

namespace atlas {
namespace {

namespace fs = std::filesystem;

QString pathText(const fs::path& path) {
    return QString::fromStdU16String(path.u16string());
}

// Not QFile::copy, which waits for the disk after each file.
void copyEntries(const fs::path& from, const fs::path& to) {
    fs::create_directory(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        const fs::path name = entry.path().filename();
        if (pathText(name).startsWith(stagingFilePrefix))
            continue;
        std::error_code unresolved;
        const fs::file_status target = entry.status(unresolved);
        if (fs::is_regular_file(target)) {
            fs::copy_file(entry, to / name);
            fs::permissions(to / name, fs::perms::owner_write, fs::perm_options::add);
        } else if (fs::is_directory(target) && entry.is_symlink()) {
            fs::copy_symlink(entry, to / name);
        } else if (fs::is_directory(target)) {
            copyEntries(entry, to / name);
        }
    }
}

} // namespace

Status copyFolder(const QString& from, const QString& to) {
    try {
        copyEntries(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath());
    } catch (const fs::filesystem_error& failure) {
        return Error{
            QString("cannot copy '%1' to '%2': %3 ('%4')")
                .arg(from, to, QString::fromLocal8Bit(failure.code().message()), pathText(failure.path1()))};
    }
    return {};
}

} // namespace atlas
