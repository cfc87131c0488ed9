#include "core/installs/fetcher/unpack.h"

#include "core/staging/install.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace atlas {
namespace {

/// The folders and the name in a path that stays below where it starts, on every system.
std::optional<QStringList> partsBelow(QString path) {
    // A colon names a drive or a stream on Windows, which also drops the spaces and dots that end a name.
    static const QRegularExpression leaving(R"(\A/|:|(\A|/)\.\.[. ]*(/|\z))");
    if (path.replace('\\', '/').contains(leaving))
        return std::nullopt;
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    return parts;
}

/// Whether a link that is `depth` folders deep stays inside. Going up is allowed only at the start of its
/// target, because after another link ".." could lead anywhere.
bool linkStaysInside(QString target, qsizetype depth) {
    target += '/';
    for (; depth > 0 && target.startsWith("../"); --depth)
        target.remove(0, 3);
    return partsBelow(target).has_value();
}

/// Libarchive has a UTF-8 form only of names whose encoding it knows.
QString entryText(const char* utf8, const char* raw) {
    return QString::fromUtf8(utf8 ? utf8 : raw);
}

QString nameOf(archive_entry* entry) {
#ifdef Q_OS_WIN
    // Here libarchive makes its UTF-8 by way of the local code page, which lacks most characters.
    return QString::fromWCharArray(archive_entry_pathname_w(entry));
#else
    return entryText(archive_entry_pathname_utf8(entry), archive_entry_pathname(entry));
#endif
}

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

Error refusedEntry(const QString& name, const QString& why) {
    return {QString("the archive's entry '%1' %2").arg(name, why)};
}

Error cannotUnpack(const QString& name, const QString& cause) {
    return refusedEntry(name, "cannot be written: " + cause);
}

/// Symbolic links are made last, so that nothing is ever written through one.
class Unpacker {
public:
    Unpacker(QString into, const FetchLimits& limits) : into_(std::move(into)), limits_(limits) {
        archive_read_support_filter_gzip(reader_.get());
        archive_read_support_format_tar(reader_.get());
        archive_read_support_format_zip_seekable(reader_.get());
    }

    Status writeEntries(QByteArrayView bytes, const std::function<void(qint64)>& progress) {
        if (archive_read_open_memory(reader_.get(), bytes.data(), size_t(bytes.size())) != ARCHIVE_OK)
            return damaged();
        for (qint64 count = 0;; ++count) {
            archive_entry* entry = nullptr;
            const int read = archive_read_next_header(reader_.get(), &entry);
            if (read == ARCHIVE_EOF)
                return {};
            if (read != ARCHIVE_OK && read != ARCHIVE_WARN)
                return damaged();
            if (count == limits_.entries)
                return Error{
                    QString("the archive has more entries than the limit of %1").arg(limits_.entries)};
            if (const Status written = writeEntry(entry); !written)
                return written;
            progress(archive_filter_bytes(reader_.get(), -1));
        }
    }

    Status makeLinks(const QString& install) const {
        for (const auto& [name, path, target] : links_) {
            if (!path.startsWith(install + '/') ||
                !linkStaysInside(target, path.mid(install.size() + 1).count('/')))
                return refusedEntry(name, QString("links to '%1', outside the install's folder").arg(target));
            std::error_code failure;
            std::filesystem::create_symlink(nativePath(target), nativePath(path), failure);
            if (failure)
                return cannotUnpack(name, QString::fromStdString(failure.message()));
        }
        return {};
    }

private:
    struct Link {
        QString name;
        QString path;
        QString target;
    };

    Error damaged() const {
        return {"the archive is not a sound .tar.gz or .zip: " +
                QString::fromUtf8(archive_error_string(reader_.get()))};
    }

    QString pathOf(const QStringList& parts) const { return (QStringList{into_} + parts).join('/'); }

    Status writeEntry(archive_entry* entry) {
        constexpr qsizetype maxNameLength = 1000;
        const QString name = nameOf(entry);
        const QString original = entryText(archive_entry_hardlink_utf8(entry), archive_entry_hardlink(entry));
        const QString target = entryText(archive_entry_symlink_utf8(entry), archive_entry_symlink(entry));
        if (std::max(name.size(), target.size()) > maxNameLength)
            return refusedEntry(name.left(80), "has a path longer than the limit of 1000 characters");
        if (name.isEmpty())
            return Error{"the archive has an entry whose name cannot be read"};
        const auto parts = partsBelow(name);
        const auto type = archive_entry_filetype(entry);
        if (!parts || (parts->isEmpty() && type != AE_IFDIR))
            return refusedEntry(name, "is outside the install's folder");

        const QString path = pathOf(*parts);
        if (!QDir().mkpath(type == AE_IFDIR ? path : QFileInfo(path).path()))
            return cannotUnpack(name, qt_error_string());
        if (!original.isEmpty())
            return writeHardLink(name, path, original);
        if (type == AE_IFREG)
            return writeContents(name, path, (archive_entry_perm(entry) & 0100) != 0);
        if (type == AE_IFLNK)
            links_.push_back({name, path, target});
        else if (type != AE_IFDIR)
            return refusedEntry(name, "is neither a file, a folder nor a link");
        return {};
    }

    Status writeHardLink(const QString& name, const QString& path, const QString& original) const {
        const auto parts = partsBelow(original);
        if (!parts)
            return refusedEntry(name, QString("links to '%1', outside the install's folder").arg(original));
        std::error_code failure;
        std::filesystem::create_hard_link(nativePath(pathOf(*parts)), nativePath(path), failure);
        return failure ? cannotUnpack(name, QString::fromStdString(failure.message())) : Status();
    }

    Status writeContents(const QString& name, const QString& path, bool executable) {
        QFile::remove(path); // A later entry replaces an earlier one, but not that one's hard links.
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
            return cannotUnpack(name, file.errorString());
        while (const qint64 size = archive_read_data(reader_.get(), buffer_.data(), buffer_.size())) {
            if (size < 0)
                return damaged();
            unpackedBytes_ += size;
            if (unpackedBytes_ > limits_.unpackedBytes)
                return Error{"unpacked, the archive is " + pastLimitOf(limits_.unpackedBytes)};
            if (file.write(buffer_.data(), size) != size)
                return cannotUnpack(name, qt_error_string());
        }
        if (executable)
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        return {};
    }

    QString into_;
    FetchLimits limits_;
    std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(), archive_read_free};
    std::vector<char> buffer_ = std::vector<char>(1 << 18);
    std::vector<Link> links_;
    qint64 unpackedBytes_ = 0;
};

Expected<QString> unwrappedInstall(QString folder) {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    while (!checkInstall(folder)) {
        const QFileInfoList entries = QDir(folder).entryInfoList(everything);
        if (entries.size() != 1 || !entries.first().isDir())
            return Error{"the archive has no VintagestoryLib.dll at its top, so it is not a game server"};
        folder += '/' + entries.first().fileName();
    }
    return folder;
}

} // namespace

Expected<QString> unpackInstall(const QString& archive, const QString& into, const FetchLimits& limits,
                                const std::function<void(qint64)>& progress) {
    QFile file(archive);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes)
        return Error{"the archive cannot be read: " +
                     (file.size() == 0 ? "it is empty" : file.errorString())};
    Unpacker unpacker(into, limits);
    if (const Status written = unpacker.writeEntries({bytes, file.size()}, progress); !written)
        return written.error();
    auto install = unwrappedInstall(into);
    if (!install)
        return install;
    if (const Status linked = unpacker.makeLinks(*install); !linked)
        return linked.error();
    return install;
}

} // namespace atlas
