#include "core/staging/folder_copy.h"

#include "core/staging/replacement.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace atlas {
namespace {

namespace fs = std::filesystem;

/// Not path::u16string, which throws if a name is not valid text.
QString pathText(const fs::path& path) {
    return QFileInfo(path).filePath();
}

QString causeOf(const fs::filesystem_error& failure) {
    return QString("%1 ('%2')")
        .arg(QString::fromLocal8Bit(failure.code().message()), pathText(failure.path1()));
}

bool isOurTemporary(const fs::path& path) {
    const QString name = pathText(path.filename());
    return name.startsWith(stagingFilePrefix) || name.startsWith(privateCopyPrefix);
}

std::array<qint64, 3> versionOfFile(const fs::path& path) {
    // Another run may be logging into the folder, which is no build.
    if (path.extension() == ".log")
        return {};
    // MSBuild gives a copied file the time of its source, but can't choose the time of the last change.
    const QFileInfo file(path);
    return {file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch()};
}

} // namespace

Expected<Listing> Listing::of(const QString& source) {
    try {
        Listing listing;
        listing.source_ = fs::canonical(QFileInfo(source).filesystemFilePath());
        listing.add(fs::directory_entry(listing.source_), {});
        std::ranges::sort(listing.entries_, {}, &Entry::path);
        return listing;
    } catch (const fs::filesystem_error& failure) {
        return Error{QString("cannot copy '%1': %2").arg(source, causeOf(failure))};
    }
}

void Listing::add(const fs::directory_entry& found, const fs::path& relative) {
    std::error_code dangling;
    if (found.is_regular_file(dangling)) {
        entries_.push_back({.path = relative, .version = versionOfFile(found)});
    } else if (found.is_directory(dangling) && found.is_symlink()) {
        const fs::path target = fs::canonical(found);
        const bool within = std::ranges::mismatch(source_, target).in1 == source_.end();
        entries_.push_back(
            {.path = relative,
             .kind = Entry::Kind::Link,
             .linkTarget = within ? target.lexically_relative(found.path().parent_path()) : target});
    } else if (found.is_directory(dangling)) {
        entries_.push_back(
            {.path = relative, .kind = Entry::Kind::Folder, .permissions = found.status().permissions()});
        for (const fs::directory_entry& child : fs::directory_iterator(found)) {
            if (!isOurTemporary(child))
                add(child, relative / child.path().filename());
        }
    }
}

Status Listing::copyTo(const QString& target) const {
    try {
        const fs::path root = QFileInfo(target).filesystemFilePath();
        for (const Entry& entry : entries_) {
            const fs::path to = entry.path.empty() ? root : root / entry.path;
            if (entry.kind == Entry::Kind::File) {
                // Not QFile::copy, which waits for the disk after each file.
                fs::copy_file(entry.path.empty() ? source_ : source_ / entry.path, to);
                fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
            } else if (entry.kind == Entry::Kind::Link) {
                fs::create_directory_symlink(entry.linkTarget, to);
            } else if (fs::create_directory(to)) {
                fs::permissions(to,
                                (fs::status(to).permissions() & entry.permissions) | fs::perms::owner_all);
            }
        }
    } catch (const fs::filesystem_error& failure) {
        return Error{
            QString("cannot copy '%1' to '%2': %3").arg(pathText(source_), target, causeOf(failure))};
    }
    return {};
}

Status copyFolder(const QString& from, const QString& to) {
    const auto listing = Listing::of(from);
    return listing ? listing->copyTo(to) : listing.error();
}

} // namespace atlas
