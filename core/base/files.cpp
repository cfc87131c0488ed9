#include "core/base/files.h"

#include "core/base/folder_sweep.h"
#include "core/base/open_streams.h"

#include <QBuffer>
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

std::function<void()> flushConsole = [] {};

Expected<QByteArray> wholeText(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QBuffer text;
    if (!text.open(QIODevice::WriteOnly) || !write(text))
        return cannotWrite(path, "its content could not be made");
    return text.data();
}

Status writeThrough(const QString& path, const Descriptor& descriptor,
                    const std::function<bool(QIODevice&)>& write) {
    const auto text = wholeText(path, write);
    if (!text)
        return text.error();
    flushConsole();
    if (const Status written = writeToDescriptor(descriptor, *text); !written)
        return cannotWrite(path, written.error().message);
    return {};
}

bool isStepSummary(const QString& path) {
    const QFileInfo summary(qEnvironmentVariable("GITHUB_STEP_SUMMARY"));
    return summary.isFile() && summary == QFileInfo(path);
}

Status appendLines(const QString& path, const std::function<bool(QIODevice&)>& write) {
    auto text = wholeText(path, write);
    if (!text)
        return text.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        return cannotWrite(path, file.errorString());
    const qint64 before = file.size();
    // After an empty line, Markdown takes no part of the text for the end of an earlier list or table.
    if (before > 0 && file.seek(before - 1))
        text->prepend(file.read(1) == "\n" ? "\n" : "\n\n");
    if (file.write(*text) == text->size())
        return {};
    const QString cause = qt_error_string();
    file.resize(before);
    return cannotWrite(path, cause);
}

} // namespace

void beforeWritingThrough(std::function<void()> flush) {
    flushConsole = flush ? std::move(flush) : [] {};
}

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

bool isReplacedByWriting(const QString& path) {
    return QFileInfo(path).isFile() && !descriptorNamedBy(path) && !isStepSummary(path);
}

Status writeFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    if (const auto descriptor = descriptorNamedBy(path))
        return writeThrough(path, *descriptor, write);
    const QFileInfo target(path);
    if (!QDir().mkpath(target.absolutePath()))
        return cannotWrite(path, QString("the folder '%1' cannot be created").arg(target.absolutePath()));
    if (isStepSummary(path))
        return appendLines(path, write);
    // A rename would replace a device or a pipe with a file.
    if (target.exists() && !target.isFile() && !target.isDir()) {
        flushConsole();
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

Status copyInto(const QString& folder, const QString& from, const QString& to) {
    if (!staysInside(folder, to))
        return cannotWrite(to,
                           QString("a link on that path may lead out of '%1'. Remove the link.").arg(folder));
    return copyFile(from, to);
}

bool isLink(const QString& path) {
    const QFileInfo entry(path);
    return entry.isSymbolicLink() || entry.isJunction();
}

bool staysInside(const QString& folder, const QString& path) {
    if (!path.startsWith(folder + '/'))
        return false;
    QString reached = folder;
    for (const QString& name : path.mid(folder.size()).split('/', Qt::SkipEmptyParts)) {
        reached += '/' + name;
        if (name == ".." || isLink(reached))
            return false;
    }
    return true;
}

bool removeFolder(const QString& path) {
    if (path.isEmpty())
        return false;
    // With a final slash, the system would follow a link.
    const QString folder = absolutePath(path);
    if (isLink(folder))
        return QFile::remove(folder) || QDir().rmdir(folder);
    sweepFolder(folder, [](const SweptEntry&) { return Sweep::Remove; });
    return QDir().rmdir(folder);
}

} // namespace atlas
