#include "core/check/boot_rules.h"

#include "core/check/data_tokens.h"

#include <QVersionNumber>

#include <algorithm>

namespace atlas {

BootRules::BootRules(Inspector& inspector, const Inspection& inspection, const QDir& output,
                     Problems& problems)
    : inspector_(inspector), inspection_(inspection), output_(output), problems_(problems) {}

void BootRules::checkGameVersion(const QString& install) {
    if (harnessAttributes(inspection_.attributes, "AtlasRequireCompiledGameVersion").empty())
        return;
    const auto stamp = std::ranges::find_if(inspection_.attributes, [](const AttributeData& attribute) {
        return attribute.type == "System.Reflection.AssemblyMetadataAttribute" &&
               attribute.arguments.value("").value(0) == "Atlas.CompiledGameVersion";
    });
    const QString compiled =
        stamp == inspection_.attributes.end() ? QString() : stamp->arguments.value("").value(1);
    if (compiled.isEmpty()) {
        return problems_.add(
            "The assembly has [AtlasRequireCompiledGameVersion], but its build recorded no game "
            "version. Reference VintagestoryAPI.dll from the project itself, or remove the attribute.");
    }
    if (install.isEmpty())
        return;
    const QString api = install + "/VintagestoryAPI.dll";
    const auto version =
        inspector_.ask({"constant", api, "Vintagestory.API.Config.GameVersion", "ShortGameVersion"});
    if (!version || version->isEmpty()) {
        problems_.add(
            QString("The assembly requires game version %1, but '%2' tells no version. %3")
                .arg(compiled, api, version ? "Is it a complete install?" : version.error().message));
    } else if (version->first() != compiled) {
        problems_.add(
            QString("The assembly requires game version %1, but the install is %2. Rebuild against this "
                    "install, or remove [AtlasRequireCompiledGameVersion].")
                .arg(compiled, version->first()));
    }
}

void BootRules::checkClass(const InspectedClass& inspected, const ClassSetup& setup) {
    if (inspected.worldHas("StrictBootDiagnostics")) {
        for (const Attributes* scope : {&inspection_.attributes, &inspected.attributes}) {
            for (const AttributeData& rule : harnessAttributes(*scope, "AtlasAllowBootDiagnostic"))
                checkAllowedDiagnostic(rule, setup.name);
        }
    }
    for (const ModSource& mod : setup.mods)
        checkMod(mod, setup.name);
    if (setup.dataFiles.empty() || !harnessHas("DataFilePorts"))
        return;
    for (const DataFile& data : setup.dataFiles) {
        if (!tokenProblemsByPath_.contains(data.path))
            tokenProblemsByPath_[data.path] = tokenProblems(data.path);
        for (const QString& problem : tokenProblemsByPath_.value(data.path))
            problems_.add(problem, setup.name);
    }
}

// Atlas 0.17 has every rule and 0.11 has none. In between, a rule came with the type that implements it.
bool BootRules::harnessHas(const QString& implementingType) {
    if (QVersionNumber::fromString(inspection_.harnessVersion) >= QVersionNumber(0, 17))
        return true;
    const auto types = inspector_.ask({"types", output_.filePath("Atlas.dll")});
    return types && types->contains("Atlas.Internal.Staging." + implementingType);
}

void BootRules::checkAllowedDiagnostic(const AttributeData& rule, const QString& className) {
    const QString pattern = rule.arguments.value("").value(0);
    const auto report = [&](const QString& fault) {
        problems_.add(QString("[AtlasAllowBootDiagnostic(\"%1\")] %2").arg(pattern, fault), className);
    };
    if (const auto parsed = inspector_.ask({"pattern", pattern}); !parsed)
        report("has no valid regular expression: " + parsed.error().message);
    for (const QString& level : rule.arguments.value("Level")) {
        if (!QStringList{"Warning", "Error", "Fatal"}.contains(level, Qt::CaseInsensitive))
            report(QString("has the Level '%1'. Use Warning, Error or Fatal.").arg(level));
    }
    if (const int count = rule.arguments.value("Count").value(0).toInt(); count < 0)
        report(
            QString("has the Count %1. Give the number of entries to expect, or leave it out.").arg(count));
}

// The game takes a mod's code from the top of its folder or zip only.
void BootRules::checkMod(const ModSource& mod, const QString& className) {
    const auto unloadable = [&](const QString& what, const Error& cause) {
        problems_.add(QString("The mod '%1' is not %2: %3").arg(mod.path, what, cause.message), className);
    };
    if (mod.form == ModSource::Form::Folder) {
        for (const QFileInfo& dll : QDir(mod.path).entryInfoList({"*.dll"}, QDir::Files, QDir::Name))
            checkBoundBuild({dll.filePath()}, className);
    } else if (mod.form == ModSource::Form::Dll) {
        if (const auto identity = inspector_.ask({"assembly", mod.path}); !identity)
            return unloadable("a readable .NET assembly", identity.error());
        checkBoundBuild({mod.path}, className);
    } else if (mod.form == ModSource::Form::Zip) {
        const auto entries = inspector_.ask({"entries", mod.path});
        if (!entries)
            return unloadable("a readable zip", entries.error());
        if (!entries->contains("modinfo.json", Qt::CaseInsensitive)) {
            problems_.add(
                QString("The mod '%1' has no modinfo.json at its top, so the game would not load it. Zip "
                        "the folder's contents, not the folder.")
                    .arg(mod.path),
                className);
        }
        for (const QString& entry : *entries) {
            if (entry.endsWith(".dll", Qt::CaseInsensitive) && !entry.contains('/') && !entry.contains('\\'))
                checkBoundBuild({mod.path, entry}, className);
        }
    }
}

void BootRules::checkBoundBuild(const QStringList& dll, const QString& className) {
    if (!harnessHas("StagedModVerifier"))
        return;
    // The answer is a name, a module id and base types. The harness does not compare a mod's libraries.
    const auto staged = inspector_.ask(QStringList{"assembly"} + dll);
    if (!staged || !staged->contains("Vintagestory.API.Common.ModSystem"))
        return;
    const QString besideTests = output_.filePath(staged->first() + ".dll");
    const auto bound = inspector_.ask({"assembly", besideTests});
    if (bound && bound->at(0) == staged->at(0) && bound->at(1) != staged->at(1)) {
        problems_.add(
            QString("'%1' is another build than the mod's '%2', and would run in its place. Rebuild both, "
                    "or keep that copy out of the output.")
                .arg(besideTests, dll.join('/')),
            className);
    }
}

} // namespace atlas
