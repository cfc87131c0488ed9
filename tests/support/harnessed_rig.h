#pragma once

#include "core/staging/folder_copy.h"
#include "tests/support/rig.h"

#include <QDir>

namespace atlas::test {

/// The assembly that uses the stand-in harness, on the stand-in server, with all the files that it names.
class HarnessedRig : public Rig {
public:
    HarnessedRig() : Rig("Harnessed") {
        QDir().mkpath(path("mods/other"));
        const QString sample = buildPath("share/atlas-explorer/sample") + '/';
        for (const auto& [from, to] : {std::pair("installs/vanilla", "vanilla"),
                                       {"installs/fork", "fork"},
                                       {"mods/lanterns", "mods/good"},
                                       {"mods/orchard", "mods/other/good"}}) {
            if (const Status copied = copyFolder(sample + from, path(to)); !copied)
                qFatal("%s", qPrintable(copied.error().message));
        }
        for (const char* file : {"mods/packed.ZIP", "mods/compiled.dll", "saves/world.vcdbs",
                                 "data/config.json", "data/extra/a.json"})
            put(path(file), "{}");
        environment["VINTAGE_STORY"] = path("vanilla");
    }

    Finished atlas(const QString& command, const QStringList& arguments = {}) const {
        return runAtlas(QStringList{command, assembly()} + arguments, environment);
    }
};

} // namespace atlas::test
