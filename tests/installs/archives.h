#pragma once

#include <QString>

#include <vector>

namespace atlas::test {

#ifdef Q_OS_WIN
/// Here libarchive writes only the characters that the local code page has.
inline const QString foreignName = "thé";
#else
inline const QString foreignName = "thé ☃";
#endif

struct ArchiveEntry {
    enum class Kind { File, Program, Folder, Link, HardLink, Pipe };
    QString name;
    QByteArray content; ///< A link's target.
    Kind kind = Kind::File;
};
using ArchiveEntries = std::vector<ArchiveEntry>;

QByteArray tarGzOf(const ArchiveEntries& entries);
QByteArray zipOf(const ArchiveEntries& entries);

/// What stands in for a game server: its library, and an asset that does not compress.
ArchiveEntries serverFiles(const QString& prefix = {});

} // namespace atlas::test
