#include "core/staging/sample.h"

#include "core/base/files.h"
#include "core/base/product.h"
#include "core/staging/folder_copy.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

namespace atlas {
namespace {

constexpr auto sampleAssembly = "/suite/bin/Sample.Scenarios.dll";
/// Two lines: the fingerprints of the shipped sample that the copy was made from, and of its sources.
constexpr auto sampleOrigin = "/.origin";

enum class SampleFiles { All, Sources };

void hashSampleFolder(const QDir& folder, SampleFiles which, QCryptographicHash& hash) {
    const auto filter = QDir::Dirs | QDir::Files | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : folder.entryInfoList(filter, QDir::Name)) {
        const QString name = entry.fileName();
        const bool built = entry.isDir() && (name == "bin" || name == "obj");
        if (name == ".origin" || name.startsWith(".atlas-") || (built && which == SampleFiles::Sources))
            continue;
        hash.addData(name.toUtf8() + '/');
        if (entry.isDir() && !entry.isSymLink())
            hashSampleFolder(entry.filePath(), which, hash);
        else if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    }
}

QString sampleFingerprint(const QString& folder, SampleFiles which) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hashSampleFolder(folder, which, hash);
    return hash.result().toHex();
}

/// Removes a copy that is as it was made, and moves any other aside. Returns where to, if it did.
Expected<QString> retireSampleCopy(const QString& copy, const QString& originalSources) {
    if (!QFileInfo::exists(copy))
        return QString();
    if (sampleFingerprint(copy, SampleFiles::Sources) == originalSources && removeFolder(copy))
        return QString();
    QString aside = copy + "-edited";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = copy + "-edited-" + QString::number(number);
    if (!QDir().rename(copy, aside))
        return Error{QString("cannot move the old sample '%1' aside. Close what is using it.").arg(copy)};
    return aside;
}

/// Returns where the user's edits went, if anywhere.
Expected<QString> refreshSampleCopy(const QString& shipped, const QString& copy) {
    const auto recorded = readTextFile(copy + sampleOrigin);
    const QStringList origin = recorded ? recorded->split('\n') : QStringList();
    const QString fingerprint = sampleFingerprint(shipped, SampleFiles::All);
    if (origin.value(0) == fingerprint && QFileInfo::exists(copy + sampleAssembly))
        return QString();

    const QString incoming = copy + ".incoming";
    removeFolder(incoming);
    Status made = copyFolder(shipped, incoming);
    if (made) {
        const QString sources = sampleFingerprint(incoming, SampleFiles::Sources);
        made = writeFile(incoming + sampleOrigin, (fingerprint + '\n' + sources + '\n').toUtf8());
    }
    auto aside = made ? retireSampleCopy(copy, origin.value(1)) : made.error();
    if (aside && !QDir().rename(incoming, copy))
        aside = Error{QString("cannot create the folder '%1'").arg(copy)};
    removeFolder(incoming);
    return aside;
}

} // namespace

Expected<Sample> prepareSample() {
    return prepareSample(dataFolder() + "/sample", userDataFolder() + "/sample");
}

Expected<Sample> prepareSample(const QString& shipped, const QString& copy) {
    if (!QFileInfo::exists(shipped + sampleAssembly))
        return Error{QString("there is no sample in '%1'. A build without .NET has none.").arg(shipped)};
    constexpr int patienceMs = 60'000;
    const QString parent = QFileInfo(copy).absolutePath();
    QLockFile lock(copy + ".lock");
    if (!QDir().mkpath(parent) || !lock.tryLock(patienceMs))
        return Error{QString("cannot copy the sample into '%1'. Make that folder writable.").arg(parent)};
    const auto aside = refreshSampleCopy(shipped, copy);
    if (!aside)
        return aside.error();
    return Sample{.assembly = copy + sampleAssembly,
                  .installs = {{"vanilla", copy + "/installs/vanilla"}, {"fork", copy + "/installs/fork"}},
                  .editsMovedTo = *aside};
}

} // namespace atlas
