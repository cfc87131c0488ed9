#include "core/staging/replacement.h"

#include "core/base/files.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>

namespace atlas {
namespace {

/// The names are fixed, so the next staging clears what a killed one left.
QString temporaryBeside(const QString& target, const char* role) {
    const QFileInfo file(target);
    return file.dir().filePath(stagingFilePrefix.toString() + file.fileName() + role);
}

Status renameOver(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                            failure);
    if (failure)
        return Error{QString("cannot replace '%1': %2").arg(to, QString::fromLocal8Bit(failure.message()))};
    return {};
}

void restoreReplaced(const QString& target) {
    const QString old = temporaryBeside(target, ".old");
    if (QFile::exists(old))
        (void)renameOver(old, target);
    else
        QFile::remove(target);
}

} // namespace

Status replaceTogether(const std::vector<Replacement>& replacements) {
    const auto removeTemporaries = [&] {
        for (const Replacement& each : replacements) {
            QFile::remove(temporaryBeside(each.target, ".new"));
            QFile::remove(temporaryBeside(each.target, ".old"));
        }
    };
    removeTemporaries();
    const auto atExit = qScopeGuard(removeTemporaries);

    for (const auto& [source, target] : replacements) {
        Status copied = copyFile(source, temporaryBeside(target, ".new"));
        if (copied && QFileInfo(target).isFile()) {
            copied = copyFile(target, temporaryBeside(target, ".old"));
            for (const char* role : {".new", ".old"})
                QFile::setPermissions(temporaryBeside(target, role),
                                      QFile::permissions(target) | QFile::WriteOwner);
        }
        if (!copied)
            return copied;
    }
    for (auto next = replacements.begin(); next != replacements.end(); ++next) {
        if (Status renamed = renameOver(temporaryBeside(next->target, ".new"), next->target); !renamed) {
            while (next != replacements.begin())
                restoreReplaced((--next)->target);
            return renamed;
        }
    }
    return {};
}

} // namespace atlas
