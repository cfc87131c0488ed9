#pragma once

#include "core/staging/folder_copy.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"

#include <QDir>

namespace atlas::test {

/// An assembly that uses the stand-in harness, on the stand-in server, with all the files that it names.
/// mods/packed.ZIP is a code mod that throws in every tick, and mods/compiled.dll is the sample's.
class HarnessedRig : public Rig {
public:
    explicit HarnessedRig(const QString& name = "Harnessed") : Rig(name) {
        QDir().mkpath(path("mods/other"));
        const QString sample = buildPath("share/atlas-explorer/sample") + '/';
        for (const auto& [from, to] : {std::pair("installs/vanilla", "vanilla"),
                                       {"installs/fork", "fork"},
                                       {"mods/lanterns", "mods/good"},
                                       {"mods/orchard", "mods/other/good"}}) {
            if (const Status copied = copyFolder(sample + from, path(to)); !copied)
                qFatal("%s", qPrintable(copied.error().message));
        }
        for (const char* file : {"saves/world.vcdbs", "data/config.json", "data/extra/a.json"})
            put(path(file), "{}");
        put(path("mods/packed.ZIP"), contents(buildPath("tests/assemblies/GameMod/GameMod.zip")));
        put(path("mods/compiled.dll"), contents(sample + "src/Beekeeping/bin/Debug/net10.0/Beekeeping.dll"));
        environment["VINTAGE_STORY"] = path("vanilla");
    }

    Finished atlas(const QString& command, const QStringList& arguments = {}) const {
        return runAtlas(QStringList{command, assembly()} + arguments, environment);
    }
};

} // namespace atlas::test
