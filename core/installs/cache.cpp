#include "core/installs/cache.h"

#include "core/base/files.h"
#include "core/base/product.h"
#include "core/installs/game_version.h"
#include "core/staging/file_version.h"
#include "core/staging/install.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace atlas {
namespace {

using namespace std::chrono_literals;

QString folderOfVersion(const QString& version) {
    return installsFolder() + '/' + version;
}

/// Unlike QFileInfo::exists, true for a link that leads nowhere.
bool isPresent(const QString& path) {
    const QFileInfo entry(path);
    return entry.exists() || entry.isSymLink();
}

/// The first two calls remove a link itself, and not what it leads to.
bool discardEntry(const QString& path) {
    return !isPresent(path) || QFile::remove(path) || QDir().rmdir(path) || removeFolder(path);
}

Status moveEntry(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                            failure);
    if (failure)
        return Error{
            QString("cannot move '%1' to '%2': %3").arg(from, to, QString::fromStdString(failure.message()))};
    return {};
}

QStringList sortedVersions(QStringList names) {
    names.removeIf([](const QString& name) { return !isGameVersion(name); });
    std::ranges::sort(names, isOlderVersion);
    return names;
}

} // namespace

QString installsFolder() {
    return userCacheFolder() + "/installs";
}

Status checkGameVersion(const QString& text) {
    if (!isGameVersion(text))
        return Error{QString("'%1' is not a game version, such as 1.22.3 or 1.23.0-rc.1").arg(text)};
    return {};
}

std::optional<QString> cachedInstall(const QString& version) {
    if (!isGameVersion(version) || !checkInstall(folderOfVersion(version)))
        return std::nullopt;
    return folderOfVersion(version);
}

QStringList cachedVersions() {
    QStringList versions = sortedVersions(QDir(installsFolder()).entryList(QDir::Dirs));
    versions.removeIf([](const QString& version) { return !cachedInstall(version); });
    return versions;
}

Status removeInstall(const QString& version) {
    if (const Status valid = checkGameVersion(version); !valid)
        return valid;
    sweepInstalls();
    InstallClaim claim(version);
    const auto taken = claim.take(500ms);
    if (!taken)
        return taken.error();
    if (!*taken)
        return Error{
            QString("another atlas is fetching or removing %1; try again when it has ended").arg(version)};
    if (!isPresent(folderOfVersion(version)))
        return Error{QString("%1 has not been fetched; 'atlas installs' lists what has").arg(version)};
    if (const Status withdrawn = claim.withdraw(); !withdrawn)
        return withdrawn;
    if (!discardEntry(claim.workFolder()))
        return Error{
            QString("some files of %1 cannot be removed from '%2'").arg(version, claim.workFolder())};
    return {};
}

void sweepInstalls() {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System;
    for (const QFileInfo& entry : QDir(installsFolder()).entryInfoList({".*.work", ".*.lock"}, everything)) {
        if (const QString version = entry.completeBaseName().mid(1); isGameVersion(version))
            std::ignore = InstallClaim(version).take(0ms);
    }
}

std::optional<QString> gameVersionOf(const QString& install) {
    if (const QString name = QDir(install).dirName(); cachedInstall(name) == absolutePath(install))
        return name;

    // The game ships a file such as assets/version-1.22.3.txt. An update leaves the old one beside it.
    QStringList markers = QDir(install + "/assets").entryList({"version-*.txt"}, QDir::Files);
    for (QString& name : markers)
        name = name.section('-', 1).section('.', 0, -2);
    if (const QStringList versions = sortedVersions(markers); !versions.isEmpty())
        return versions.last();

    QFile library(install + "/VintagestoryAPI.dll");
    const uchar* image = library.open(QIODevice::ReadOnly) ? library.map(0, library.size()) : nullptr;
    const FileVersion version = image ? fileVersionOf({image, library.size()}) : FileVersion();
    if (version[0] == 0)
        return std::nullopt;
    return QString("%1.%2.%3").arg(version[0]).arg(version[1]).arg(version[2]);
}

InstallClaim::InstallClaim(const QString& version)
    : folder_(folderOfVersion(version)), work_(installsFolder() + "/." + version + ".work"),
      lock_(installsFolder() + "/." + version + ".lock") {
    // A lock from another machine, as in a restored CI cache, can only expire by age. The operating system
    // keeps Qt from removing the lock of a live process, however old it is.
    lock_.setStaleLockTime(2s);
}

InstallClaim::~InstallClaim() {
    if (lock_.isLocked())
        discardEntry(work_);
}

Expected<bool> InstallClaim::take(std::chrono::milliseconds patience) {
    const auto cannotWrite = [] {
        const QString cause = qt_error_string();
        return Error{QString("cannot write in '%1': %2").arg(installsFolder(), cause)};
    };
    if (!QDir().mkpath(installsFolder()))
        return cannotWrite();
    if (!lock_.tryLock(patience))
        return lock_.error() == QLockFile::LockFailedError ? Expected<bool>(false) : cannotWrite();
    if (!discardEntry(work_) || !QDir().mkdir(work_))
        return cannotWrite();
    return true;
}

Status InstallClaim::withdraw() {
    return isPresent(folder_) ? moveEntry(folder_, work_ + "/withdrawn") : Status();
}

Status InstallClaim::publish(const QString& unpacked) {
    const Status withdrawn = withdraw();
    return withdrawn ? moveEntry(unpacked, folder_) : withdrawn;
}

} // namespace atlas
