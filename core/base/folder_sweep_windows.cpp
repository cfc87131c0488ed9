#include "core/base/files.h"
#include "core/base/folder_sweep.h"

#include <QDir>

namespace atlas {

void sweepFolder(const QString& folder, const std::function<Sweep(const SweptEntry&)>& decide) {
    if (folder.isEmpty() || isLink(folder))
        return;
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(everything, QDir::NoSort)) {
        const QString path = entry.filePath();
        // Qt also takes a shortcut (.lnk) for a link, and would answer for its target.
        const bool link = entry.isSymLink() || entry.isJunction();
        const Sweep verdict = decide({path, link ? 0 : entry.size(), !link && entry.isFile()});
        if (!link && entry.isDir() && verdict != Sweep::Skip)
            sweepFolder(path, decide);
        const auto remove = [&path] { return QFile::remove(path) || QDir().rmdir(path); };
        // Windows keeps what is read-only.
        if (verdict == Sweep::Remove && !remove() && !link && QFile::setPermissions(path, QFile::WriteUser))
            remove();
    }
}

} // namespace atlas
