#include "tests/installs/archives.h"

#include <QRandomGenerator>

#include <archive.h>
#include <archive_entry.h>

namespace atlas::test {
namespace {

void addEntry(archive* writer, const ArchiveEntry& wanted) {
    using enum ArchiveEntry::Kind;
    const bool hasContent = wanted.kind == File || wanted.kind == Program;
    archive_entry* entry = archive_entry_new();
#ifdef Q_OS_WIN
    archive_entry_copy_pathname_w(entry, wanted.name.toStdWString().c_str());
#else
    archive_entry_set_pathname_utf8(entry, qUtf8Printable(wanted.name));
#endif
    archive_entry_set_perm(entry, wanted.kind == File ? 0644 : 04755);
    archive_entry_set_filetype(entry, wanted.kind == Folder ? AE_IFDIR
                                      : wanted.kind == Link ? AE_IFLNK
                                      : wanted.kind == Pipe ? AE_IFIFO
                                                            : AE_IFREG);
    if (wanted.kind == Link)
        archive_entry_set_symlink_utf8(entry, wanted.content.constData());
    if (wanted.kind == HardLink)
        archive_entry_set_hardlink_utf8(entry, wanted.content.constData());
    archive_entry_set_size(entry, hasContent ? wanted.content.size() : 0);
    if (archive_write_header(writer, entry) < ARCHIVE_WARN)
        qFatal("%s", archive_error_string(writer));
    if (hasContent)
        archive_write_data(writer, wanted.content.constData(), size_t(wanted.content.size()));
    archive_entry_free(entry);
}

QByteArray archiveOf(const ArchiveEntries& entries, int format, int filter) {
    QByteArray bytes;
    const auto append = [](archive*, void* to, const void* piece, size_t size) {
        static_cast<QByteArray*>(to)->append(static_cast<const char*>(piece), qsizetype(size));
        return la_ssize_t(size);
    };
    archive* writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_add_filter(writer, filter);
    archive_write_set_options(writer, "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const ArchiveEntry& entry : entries)
        addEntry(writer, entry);
    archive_write_free(writer);
    return bytes;
}

} // namespace

QByteArray tarGzOf(const ArchiveEntries& entries) {
    return archiveOf(entries, ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_GZIP);
}

QByteArray zipOf(const ArchiveEntries& entries) {
    return archiveOf(entries, ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE);
}

ArchiveEntries serverFiles(const QString& prefix) {
    QRandomGenerator random(1);
    QByteArray noise(200'000, 0);
    for (char& byte : noise)
        byte = char(random.generate());
    return {{prefix + "VintagestoryLib.dll", "library"}, {prefix + "assets/game/noise.bin", noise}};
}

} // namespace atlas::test
