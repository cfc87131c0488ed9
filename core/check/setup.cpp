#include "core/check/setup.h"

#include "core/base/files.h"
#include "core/check/boot_rules.h"
#include "core/check/inspection.h"
#include "core/check/problems.h"
#include "core/staging/install.h"
#include "core/suite/runner_config.h"

#include <QDir>

#include <algorithm>

namespace atlas {
namespace {

QString resolve(const QDir& output, const QString& path) {
    return QDir::cleanPath(output.absoluteFilePath(path));
}

ModSource::Form formOf(const QFileInfo& mod) {
    using Form = ModSource::Form;
    if (!mod.exists())
        return Form::Missing;
    if (mod.isDir())
        return Form::Folder;
    const QString suffix = mod.suffix().toLower();
    return suffix == "zip" ? Form::Zip : suffix == "dll" ? Form::Dll : Form::Unsupported;
}

ClassSetup describeClass(const InspectedClass& inspected, const Attributes& ofAssembly,
                         const QStringList& manifest, const QDir& output) {
    ClassSetup setup{inspected.name};
    const auto addMods = [&](const QStringList& paths, ModSource::Declared origin) {
        for (const QString& path : paths)
            setup.mods.push_back({resolve(output, path), formOf(QFileInfo(resolve(output, path))), origin});
    };
    const bool ownModsOnly = inspected.worldHas("ExcludeAssemblyMods");
    if (!ownModsOnly) {
        for (const AttributeData& mods : harnessAttributes(ofAssembly, "AtlasMods"))
            addMods(mods.arguments.value(""), ModSource::Declared::Assembly);
    }
    addMods(inspected.worldArgument("Mods"), ModSource::Declared::Class);
    if (!ownModsOnly)
        addMods(manifest, ModSource::Declared::Manifest);

    if (const QString save = inspected.worldArgument("SaveFile").value(0); !save.isEmpty())
        setup.saveFile = resolve(output, save);
    for (const Attributes* scope : {&ofAssembly, &inspected.attributes}) {
        for (const AttributeData& seed : harnessAttributes(*scope, "AtlasDataFiles")) {
            for (const QString& path : seed.arguments.value(""))
                setup.dataFiles.push_back(
                    {resolve(output, path), seed.arguments.value("TargetPath").value(0)});
        }
    }
    return setup;
}

void checkPaths(const ClassSetup& setup, Problems& problems) {
    const QString relative = "Paths in attributes are relative to the assembly's folder.";
    QHash<QString, QString> pathByStagedName;
    for (const ModSource& mod : setup.mods) {
        if (mod.form == ModSource::Form::Missing) {
            const bool generated = mod.origin == ModSource::Declared::Manifest;
            problems.add(
                QString("The mod '%1' does not exist. %2")
                    .arg(mod.path, generated ? "Rebuild, to write atlas-mods.generated.txt anew." : relative),
                setup.name);
        } else if (mod.form == ModSource::Form::Unsupported) {
            problems.add(QString("The mod '%1' is neither a folder, a .zip nor a .dll.").arg(mod.path),
                         setup.name);
        } else if (mod.form == ModSource::Form::Folder && !QFileInfo(mod.path + "/modinfo.json").isFile()) {
            problems.add(QString("The mod folder '%1' has no modinfo.json, so the game would not load it.")
                             .arg(mod.path),
                         setup.name);
        }
        const QString stagedName = QFileInfo(mod.path).fileName();
        if (const QString other = pathByStagedName.value(stagedName, mod.path); other != mod.path) {
            problems.add(QString("The mods '%1' and '%2' are both staged as '%3', so one would overwrite the "
                                 "other. Rename one.")
                             .arg(other, mod.path, stagedName),
                         setup.name);
        }
        pathByStagedName[stagedName] = mod.path;
    }
    if (!setup.saveFile.isEmpty() && !QFileInfo(setup.saveFile).isFile())
        problems.add(QString("The save file '%1' does not exist. %2").arg(setup.saveFile, relative),
                     setup.name);
    for (const DataFile& data : setup.dataFiles) {
        if (!QFileInfo::exists(data.path))
            problems.add(QString("The data file '%1' does not exist. %2").arg(data.path, relative),
                         setup.name);
        if (QDir::isAbsolutePath(data.target) || (QDir::cleanPath(data.target) + '/').startsWith("../"))
            problems.add(QString("The TargetPath '%1' leaves the server's data folder.").arg(data.target),
                         setup.name);
    }
}

void checkEngineFiles(Setup& setup, const QDir& output, Problems& problems) {
    const auto steps = planStaging(output.path(), setup.install);
    if (!steps)
        return problems.add(steps.error().message);
    setup.staging = *steps;
    const bool bindsLocalCopy = setup.staging.front().action == StagingStep::Action::AlreadyMatches;
    const QDir bound = bindsLocalCopy ? output : QDir(setup.install);
    if (bound.exists("VintagestoryAPI.dll") && !bound.exists("VintagestoryAPI.pdb")) {
        problems.addOfInstall(
            QString(
                "'%1' has no VintagestoryAPI.pdb beside it, and the game does not boot without. Copy it from "
                "a complete install.")
                .arg(bound.filePath("VintagestoryAPI.dll")));
    }
}

QStringList readManifest(const QDir& output, Problems& problems) {
    const QString path = output.filePath("atlas-mods.generated.txt");
    const auto text = QFileInfo::exists(path) ? readTextFile(path) : QString();
    if (!text) {
        problems.add(text.error().message);
        return {};
    }
    QStringList paths;
    for (const QString& line : text->split('\n')) {
        if (!line.trimmed().isEmpty())
            paths += line.trimmed();
    }
    return paths;
}

} // namespace

QStringList Setup::inputPaths() const {
    QStringList paths;
    for (const ClassSetup& setup : classes) {
        for (const ModSource& mod : setup.mods)
            paths += mod.path;
        for (const DataFile& data : setup.dataFiles)
            paths += data.path;
        if (!setup.saveFile.isEmpty())
            paths += setup.saveFile;
    }
    paths.removeDuplicates();
    return paths;
}

Expected<Setup> checkSetup(const QString& assembly, const QString& install) {
    Setup setup{.assembly = absolutePath(assembly)};
    Problems problems(setup.problems);
    if (install.isEmpty())
        problems.addOfInstall(
            "No game install is chosen. VINTAGE_STORY must name the folder that holds VintagestoryLib.dll.");
    else if (const auto checked = checkInstall(install))
        setup.install = *checked;
    else
        problems.addOfInstall(
            QString("The game install is unusable: %1. Correct VINTAGE_STORY.").arg(checked.error().message));

    const auto launch =
        hostLaunch({.assembly = setup.assembly, .install = setup.install}, HostPurpose::Inspect);
    if (!launch)
        return launch.error();
    Inspector inspector(*launch, setup.assembly);
    auto inspection = inspector.describe();
    if (!inspection)
        return inspection.error();
    setup.runtime = inspection->runtime;
    setup.harnessVersion = inspection->harnessVersion;
    for (const AttributeData& attribute : inspection->attributes) {
        if (attribute.type == "System.Runtime.Versioning.TargetFrameworkAttribute")
            setup.targetFramework = attribute.arguments.value("").value(0);
    }

    // The harness sees the real folder, where the output is reached through a link.
    const QDir output(QFileInfo(setup.assembly).dir().canonicalPath());
    if (!setup.install.isEmpty())
        checkEngineFiles(setup, output, problems);
    if (const auto config = readRunnerConfig(setup.assembly); !config)
        problems.add(config.error().message);
    for (const auto& [type, cause] : inspection->unloadable)
        problems.add(
            QString("A type cannot be loaded: %1 Is this the install it was built against?").arg(cause),
            type);
    const QStringList manifest = readManifest(output, problems);
    std::ranges::sort(inspection->classes, {}, &InspectedClass::name);
    BootRules rules(inspector, *inspection, output, problems);
    rules.checkGameVersion(setup.install);
    for (const InspectedClass& inspected : inspection->classes) {
        setup.classes.push_back(describeClass(inspected, inspection->attributes, manifest, output));
        checkPaths(setup.classes.back(), problems);
        rules.checkClass(inspected, setup.classes.back());
    }
    if (const auto& failure = inspector.failure())
        return *failure;
    return setup;
}

} // namespace atlas
