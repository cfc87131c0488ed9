#include "core/staging/build_copy.h"

#include "core/base/files.h"
#include "core/staging/folder_copy.h"

#include <QDeadlineTimer>
#include <QDir>

#include <thread>

namespace atlas {
namespace {

constexpr auto modManifest = "/atlas-mods.generated.txt";
constexpr std::chrono::seconds patienceWithBuild(10);
/// A build pauses between its files, so it is taken to be over only after this long without a change.
constexpr std::chrono::milliseconds restOfBuild(1000);

struct BuiltMod {
    QString inCopy; ///< Relative to the copy; for a missing mod outside the output, the manifest's own line.
    std::optional<Listing> files; ///< Unless they are part of the output.

    bool operator==(const BuiltMod&) const = default;
};

struct BuiltFiles {
    Listing output;
    std::vector<BuiltMod> mods;

    bool operator==(const BuiltFiles&) const = default;
};

Expected<BuiltMod> listBuiltMod(const QString& output, const QString& line, size_t number) {
    const QFileInfo mod(absolutePath(QDir(output).filePath(QDir::fromNativeSeparators(line))));
    const QString real = mod.exists() ? mod.canonicalFilePath() : mod.filePath();
    // The harness stages a mod under the last name of its line, which a link can make another.
    if (real.startsWith(output + '/') && real.endsWith('/' + mod.fileName()))
        return BuiltMod{real.mid(output.size() + 1), std::nullopt};
    if (!mod.exists())
        return BuiltMod{line, std::nullopt};
    auto files = Listing::of(real);
    if (!files)
        return files.error();
    return BuiltMod{QString(".atlas-mods/%1/").arg(number) + mod.fileName(), std::move(*files)};
}

Expected<BuiltFiles> listBuild(const QString& output) {
    auto files = Listing::of(output);
    if (!files)
        return files.error();
    BuiltFiles build{std::move(*files), {}};
    const auto manifest =
        QFileInfo(output + modManifest).isFile() ? readTextFile(output + modManifest) : QString();
    if (!manifest)
        return manifest.error();
    for (const QString& line : QString(*manifest).replace('\r', '\n').split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        auto mod = listBuiltMod(output, line.trimmed(), build.mods.size() + 1);
        if (!mod)
            return mod.error();
        build.mods.push_back(std::move(*mod));
    }
    return build;
}

Status copyListedBuild(const BuiltFiles& build, const QString& copy) {
    namespace fs = std::filesystem;
    // Not the output's own mode: the copy may get another group, and a mod may come from a closed folder.
    std::error_code refused;
    if (!QDir().mkdir(copy))
        return Error{QString("cannot create the folder '%1'").arg(copy)};
    fs::permissions(QFileInfo(copy).filesystemFilePath(), fs::perms::owner_all, refused);
    if (Status copied = build.output.copyTo(copy); !copied || build.mods.empty())
        return copied;

    QByteArray lines;
    for (const BuiltMod& mod : build.mods) {
        const QString path = QDir(copy).filePath(mod.inCopy);
        lines += QDir::toNativeSeparators(path).toUtf8() + '\n';
        if (!mod.files)
            continue;
        QDir().mkpath(QFileInfo(path).path());
        if (Status copied = mod.files->copyTo(path); !copied)
            return copied;
    }
    // Not by writeFile, which waits for the disk.
    QFile manifest(copy + modManifest);
    if (!manifest.open(QIODevice::WriteOnly) || manifest.write(lines) != lines.size() || !manifest.flush())
        return Error{QString("cannot write '%1': %2").arg(manifest.fileName(), manifest.errorString())};
    return {};
}

bool sameBuild(const Expected<BuiltFiles>& one, const Expected<BuiltFiles>& other) {
    if (one && other)
        return *one == *other;
    return !one && !other && one.error().message == other.error().message;
}

} // namespace

Status copyBuild(const QString& output, const QString& copy) {
    const QDeadlineTimer deadline(patienceWithBuild);
    Expected<BuiltFiles> build = listBuild(output);
    const auto hasChanged = [&] {
        const Expected<BuiltFiles> before = std::exchange(build, listBuild(output));
        return !sameBuild(before, build);
    };
    while (true) {
        Status copied = build ? copyListedBuild(*build, copy) : build.error();
        if (!hasChanged())
            return copied;
        removeFolder(copy);
        do {
            if (deadline.hasExpired())
                return Error{
                    QString("'%1' or one of its mods kept changing while it was being copied. Let the "
                            "build finish, or stop what is writing there, and try again.")
                        .arg(output)};
            std::this_thread::sleep_for(restOfBuild);
        } while (hasChanged());
    }
}

} // namespace atlas
