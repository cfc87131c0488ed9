#pragma once

#include "tests/support/program.h"

#include <QDateTime>
#include <QDirIterator>

namespace atlas::test {

/// Every path below a folder, each file with its time and a hash of its bytes.
inline QStringList snapshotOf(const QString& folder) {
    QStringList entries;
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (QDirIterator walk(folder, everything, QDirIterator::Subdirectories); walk.hasNext();) {
        const QFileInfo entry = walk.nextFileInfo();
        entries += entry.isDir() ? entry.filePath()
                                 : QString("%1 %2 %3")
                                       .arg(entry.filePath())
                                       .arg(entry.lastModified().toMSecsSinceEpoch())
                                       .arg(qHash(contents(entry.filePath())));
    }
    entries.sort();
    return entries;
}

} // namespace atlas::test
