#include "core/base/files.h"

#include <QDir>
#include <QSaveFile>
#include <QTextStream>

namespace atlas {
namespace {

constexpr qint64 maxTextFileSize = qint64(256) << 20;
constexpr qint64 fileChunkSize = 1 << 20;

Error cannotRead(const QString& path, const QString& cause) {
    return {QString("cannot read '%1': %2").arg(path, QFileInfo(path).isDir() ? "it is a folder" : cause)};
}

Error cannotWrite(const QString& path, const QString& cause) {
    return {QString("cannot write '%1': %2").arg(path, cause), Error::Kind::Output};
}

} // namespace

QString absolutePath(const QString& path) {
    const QString whole = QDir::current().absoluteFilePath(path);
    // After a link, ".." leads to the parent of its target, which the text alone does not show.
    const qsizetype up = (whole + '/').lastIndexOf("/../");
    const QString real = up < 0 ? QString() : QFileInfo(whole.left(up + 3)).canonicalFilePath();
    return QDir::cleanPath(real.isEmpty() ? whole : real + whole.mid(up + 3));
}

Expected<QString> readTextFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(path, file.errorString());
    QTextStream stream(&file);
    QString text;
    if (file.size() <= maxTextFileSize)
        text = stream.read(maxTextFileSize + 1);
    if (std::max<qint64>(file.size(), text.size()) > maxTextFileSize)
        return cannotRead(path, "it is larger than the limit of 256 MiB");
    if (file.error() != QFile::NoError)
        return cannotRead(path, file.errorString());
    return text;
}

Status writeFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        return cannotWrite(path, QString("the folder '%1' cannot be created").arg(folder));
    // A rename would replace a device or a pipe, such as /dev/stdout, with a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly) || !write(device) || !device.flush())
            return cannotWrite(path, device.errorString());
        return {};
    }
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit()) {
        // Qt has no words for a write that was cut short, as on a disk that fills up.
        const QString system = qt_error_string();
        return cannotWrite(path, file.errorString() == "Unknown error" ? system : file.errorString());
    }
    return {};
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

Status copyFile(const QString& from, const QString& to) {
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        return cannotRead(from, source.errorString());
    const Status written = writeFile(to, [&](QIODevice& file) {
        for (QByteArray chunk; !(chunk = source.read(fileChunkSize)).isEmpty();) {
            if (file.write(chunk) != chunk.size())
                return false;
        }
        return source.error() == QFile::NoError;
    });
    if (source.error() != QFile::NoError)
        return cannotRead(from, source.errorString());
    return written;
}

// Not QDir::removeRecursively, which on Windows empties the target of a junction.
bool removeFolder(const QString& path) {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(path).entryInfoList(everything, QDir::NoSort)) {
        const QString name = entry.filePath();
        if (entry.isSymLink() || entry.isJunction())
            std::ignore = QFile::remove(name) || QDir().rmdir(name);
        else if (entry.isDir())
            removeFolder(name);
        else if (!QFile::remove(name) &&
                 QFile::setPermissions(name, QFile::WriteUser)) // Windows keeps a read-only file.
            QFile::remove(name);
    }
    return QDir().rmdir(path);
}

} // namespace atlas
