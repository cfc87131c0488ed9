#include "core/process/control_groups.h"

#include <QFile>

namespace atlas {
namespace {

QString systemFileText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QFile::decodeName(file.readAll()) : QString();
}

/// Each line is "ID:CONTROLLERS:PATH", and that of version 2 has no controllers.
std::optional<QString> ownControlGroup(const QStringList& memberships, const QString& controller) {
    for (const QString& line : memberships) {
        if (line.section(':', 1, 1).split(',').contains(controller))
            return line.section(':', 2);
    }
    return std::nullopt;
}

QStringList namesInMountPath(QString path) {
    return path.replace("\\040", " ").replace("\\134", "\\").split('/', Qt::SkipEmptyParts);
}

} // namespace

QStringList systemFileWords(const QString& path) {
    return systemFileText(path).simplified().split(' ', Qt::SkipEmptyParts);
}

std::optional<qint64> numberAfter(const QString& name, const QStringList& words) {
    const qsizetype at = words.indexOf(name);
    return at < 0 ? std::nullopt : std::optional(words.value(at + 1).toLongLong());
}

QStringList controlGroupFolders(const QString& controller, const QString& root) {
    const QStringList memberships =
        systemFileText(root + "/proc/self/cgroup").split('\n', Qt::SkipEmptyParts);
    QStringList folders;
    // "ID PARENT DEVICE TOP MOUNTPOINT ... - TYPE SOURCE OPTIONS", where TOP is the group that is mounted.
    for (const QString& line :
         systemFileText(root + "/proc/self/mountinfo").split('\n').filter(" - cgroup")) {
        const QStringList mount = line.split(' ');
        const bool version2 = line.contains(" - cgroup2 ");
        if (!version2 && !mount.last().split(',').contains(controller))
            continue;
        const auto own = ownControlGroup(memberships, version2 ? "" : controller);
        const QStringList top = namesInMountPath(mount.value(3));
        const QStringList names = own.value_or("").split('/', Qt::SkipEmptyParts);
        if (!own || names.mid(0, top.size()) != top || names.mid(top.size()).contains(".."))
            continue;
        folders += root + '/' + namesInMountPath(mount.value(4)).join('/');
        for (const QString& name : names.mid(top.size()))
            folders += QString(folders.last() + '/' + name);
    }
    return folders;
}

} // namespace atlas
