#include "core/run/build_guard.h"

#include "core/check/setup.h"

#include <QDir>
#include <QSet>
#include <QtConcurrentMap>

namespace atlas {
namespace {

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The assemblies of the build, without any that its scenarios write beside them.
QStringList assembliesOf(const QFileInfo& assembly) {
    const QDir output = assembly.dir();
    const QByteArray dependencies = bytesOf(output.filePath(assembly.completeBaseName() + ".deps.json"));
    QStringList paths;
    for (const QString& name : output.entryList({"*.dll"}, QDir::Files)) {
        if (dependencies.isEmpty() || name == assembly.fileName() || dependencies.contains(name.toUtf8()))
            paths += output.filePath(name);
    }
    return paths;
}

} // namespace

BuildGuard::BuildGuard(const std::vector<Target>& targets) {
    for (const Target& target : targets) {
        const QFileInfo assembly(target.assembly);
        for (const QString& path : assembliesOf(assembly))
            guard({{path}});
        if (!usesHarness(target.assembly))
            continue;
        for (const char* name : {"/VintagestoryLib.dll", "/VintagestoryAPI.dll"})
            guard({{target.install + name}});
        const QString manifest = assembly.dir().filePath("atlas-mods.generated.txt");
        manifests_[manifest] = bytesOf(manifest);
    }
    // Finding the mods takes a process, so it comes after all that can be looked at straight away. One
    // install will do, since the mods that differ between installs are in their private copies.
    std::vector<Target> modded = targets;
    std::erase_if(
        modded, [](const Target& target) { return target.id.install > 0 || !usesHarness(target.assembly); });
    const auto modsOf = [](const Target& target) {
        QSet<QString> paths;
        const auto setup = checkSetup(target.assembly, target.install);
        for (const ClassSetup& each : setup ? setup->classes : std::vector<ClassSetup>()) {
            for (const ModSource& mod : each.mods)
                paths += mod.path;
        }
        return paths;
    };
    QSet<QString> mods;
    for (const QSet<QString>& paths :
         modded.empty() ? QList<QSet<QString>>()
                        : QtConcurrent::blockingMapped<QList<QSet<QString>>>(modded, modsOf))
        mods += paths;
    for (const QString& mod : std::as_const(mods)) {
        // A mod's folder may be a whole project, in which logs and reports are written too.
        guard({.paths = {mod}, .fileNames = {"*.dll", "*.cs", "modinfo.json"}});
        guard({{mod + "/assets"}});
    }
}

std::optional<QString> BuildGuard::change() const {
    for (const Guarded& guarded : guarded_) {
        if (fingerprint(guarded.paths) != guarded.fingerprint)
            return guarded.paths.paths.first();
    }
    for (const auto& [path, bytes] : manifests_.asKeyValueRange()) {
        if (bytesOf(path) != bytes)
            return path;
    }
    return std::nullopt;
}

void BuildGuard::guard(const WatchedPaths& paths) {
    guarded_.push_back({paths, fingerprint(paths)});
}

} // namespace atlas
