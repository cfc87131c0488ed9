#include "core/latest/loaded_target.h"

#include "core/base/concurrent.h"
#include "core/project/project.h"
#include "core/repository/repository_targets.h"
#include "core/staging/install.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace atlas {
namespace {

QString variablesText(const QMap<QString, QString>& environment) {
    QString text;
    for (const auto& [name, value] : environment.asKeyValueRange())
        text += name + '=' + value + '\n';
    return text;
}

/// The times come first, so that a watcher which starts from them misses no later change.
void takeFingerprints(LoadedTarget& loaded) {
    loaded.owner.times = fingerprint(loaded.watched);
    const QByteArray inputs =
        contentFingerprint(loaded.watched) + variablesText(loaded.target.environment).toUtf8();
    loaded.owner.inputs = QCryptographicHash::hash(inputs, QCryptographicHash::Sha1).toHex();
}

bool reuse(LoadedTarget& loaded, const LoadedTarget& earlier) {
    if (!earlier.target.suite)
        return false;
    loaded.watched = earlier.watched;
    takeFingerprints(loaded);
    if (loaded.owner.inputs != earlier.owner.inputs)
        return false;
    loaded.setup = earlier.setup;
    loaded.copy = earlier.copy;
    loaded.target.suite = earlier.target.suite;
    return true;
}

void loadAnew(LoadedTarget& loaded) {
    const QString& assembly = loaded.owner.assembly;
    const QString& install = loaded.owner.install;
    // Until the file is known to be a test assembly, its folder may be anything, and is not scanned.
    loaded.watched = {{assembly}};
    takeFingerprints(loaded);
    const auto setup = checkSetup(assembly, install);
    if (!setup) {
        loaded.error = setup.error().message;
        return;
    }
    loaded.setup = *setup;
    const QString output = QFileInfo(assembly).absolutePath();
    loaded.watched = {QStringList{output} + setup->inputPaths() + codeOfInstall(install),
                      {QFileInfo(output).absolutePath()}};
    takeFingerprints(loaded);
    if (const auto checked = checkInstall(install); !install.isEmpty() && !checked)
        loaded.error = QString("install '%1': %2").arg(loaded.target.installName, checked.error().message);
    else if (const auto copy = PrivateCopy::create(assembly, install))
        loaded.copy = destroyedInBackground(*copy);
    else
        loaded.error = copy.error().message;
}

/// Only times can tell whether somebody else's build took in a source. Once one did, content can.
void compareSources(LoadedTarget& loaded, const QString& project, const QDateTime& lastBuild) {
    const WatchedPaths sources = sourcesOf({project});
    const QByteArray content = contentFingerprint(sources);
    QStringList outputs{QFileInfo(loaded.owner.assembly).absolutePath()};
    if (loaded.setup)
        outputs += loaded.setup->inputPaths();
    const QDateTime built =
        std::max(lastBuild, lastWritten({.paths = outputs, .fileNames = {"*.dll", "*.pdb"}}));
    loaded.sourceIsNewer = content != loaded.builtSources && lastWritten(sources) > built;
    if (!loaded.sourceIsNewer)
        loaded.builtSources = content;
}

} // namespace

std::vector<LoadedTarget> loadTargets(const std::vector<BuiltSuite>& suites,
                                      const std::vector<NamedInstall>& installs,
                                      const std::vector<LoadedTarget>& before, const QDateTime& lastBuild) {
    std::vector<LoadedTarget> targets;
    for (const Target& target : targetsOf(suites, installs))
        targets.push_back({target,
                           {.assembly = target.assembly,
                            .install = target.install,
                            .variables = variablesText(installs[target.id.install].environment),
                            .resultsAssembly = target.resultsAssembly()}});
    forEachItem(targets, targets.size() > 1, [&](LoadedTarget& loaded) {
        const auto earlier = std::ranges::find_if(
            before, [&loaded](const LoadedTarget& other) { return other.owner.isSameTarget(loaded.owner); });
        if (earlier != before.end() && reuse(loaded, *earlier))
            loaded.builtSources = earlier->builtSources;
        else
            loadAnew(loaded);
        if (loaded.copy)
            loaded.target.original = std::exchange(loaded.target.assembly, loaded.copy->assembly());
        if (const QString& project = suites[loaded.target.id.suite].project; !project.isEmpty())
            compareSources(loaded, project, lastBuild);
    });
    return targets;
}

} // namespace atlas
