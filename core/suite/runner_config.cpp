#include "core/suite/runner_config.h"

#include "core/base/json.h"

#include <QDir>
#include <QVariant>

namespace atlas {
namespace {

/// xUnit reads the file in any letter case, but its option bag wants these spellings.
QString canonicalNames(const QString& given, const QStringList& known) {
    QStringList names;
    for (const QString& name : given.split(',')) {
        for (const QString& spelling : known) {
            if (spelling.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
                names += spelling;
        }
    }
    return names.isEmpty() ? known.first() : names.join(", ");
}

/// Whether a value of maxParallelThreads means one thread. Nothing for a value that xUnit passes over.
std::optional<bool> meansOneThread(const QVariant& threads) {
    if (threads.typeId() == QMetaType::Int && threads.toInt() >= -1)
        return threads.toInt() == 1;
    const QString word = threads.toString().toLower();
    if (word == "default" || word == "unlimited" || word.endsWith('x'))
        return false;
    return std::nullopt;
}

} // namespace

Expected<RunnerConfig> readRunnerConfig(const QString& assembly) {
    const QFileInfo file(assembly);
    QString path = file.dir().filePath(file.completeBaseName() + ".xunit.runner.json");
    if (!QFileInfo::exists(path))
        path = file.dir().filePath("xunit.runner.json");

    // As in xUnit, an unknown name or a value of the wrong type is passed over.
    QVariantHash settings;
    if (QFileInfo::exists(path)) {
        const auto json = readJsonFile(path);
        if (!json)
            return json.error();
        for (const auto& [key, value] : json->items()) {
            const QString name = QString::fromStdString(key).toLower();
            if (value.is_boolean())
                settings[name] = value.get<bool>();
            else if (value.is_number_integer())
                settings[name] = value.get<int>();
            else if (value.is_string())
                settings[name] = value.get<QString>();
        }
    }
    const auto flag = [&settings](const char* name, bool otherwise = false) {
        return settings.value(name).typeId() == QMetaType::Bool ? settings.value(name).toBool() : otherwise;
    };
    QStringList options;
    const auto set = [&options](const QString& name, const QVariant& value) {
        options << "xunit." + name << value.toString();
    };
    set("discovery.SynchronousMessageReporting", true);
    set("execution.SynchronousMessageReporting", true);
    set("execution.DisableParallelization", true);
    set("discovery.DiagnosticMessages", flag("diagnosticmessages"));
    set("execution.DiagnosticMessages", flag("diagnosticmessages"));
    set("discovery.PreEnumerateTheories", flag("preenumeratetheories", true));
    if (settings.contains("methoddisplay"))
        set("discovery.MethodDisplay",
            canonicalNames(settings["methoddisplay"].toString(), {"ClassAndMethod", "Method"}));
    if (settings.contains("methoddisplayoptions"))
        set("discovery.MethodDisplayOptions",
            canonicalNames(settings["methoddisplayoptions"].toString(),
                           {"None", "ReplaceUnderscoreWithSpace", "UseOperatorMonikers", "UseEscapeSequences",
                            "ReplacePeriodWithComma", "All"}));

    // The runner does the parallelizing, so these two are for the host's own use and not for xUnit's.
    std::optional<bool> disabled;
    if (settings.value("parallelizetestcollections").typeId() == QMetaType::Bool)
        disabled = !flag("parallelizetestcollections");
    const std::optional<bool> oneThread = meansOneThread(settings.value("maxparallelthreads"));
    if (disabled)
        options << "configured.DisableParallelization" << QVariant(*disabled).toString();
    if (oneThread)
        options << "configured.OneThread" << QVariant(*oneThread).toString();
    std::optional<bool> parallelizes;
    if (disabled == true || oneThread == true)
        parallelizes = false;
    else if (disabled && oneThread)
        parallelizes = true;

    return RunnerConfig{
        .xunitOptions = options,
        .diagnosticMessages = flag("diagnosticmessages"),
        .showLiveOutput = flag("showliveoutput"),
        .failSkips = flag("failskips"),
        .stopOnFail = flag("stoponfail"),
        .longRunningTestSeconds = settings.value("longrunningtestseconds").toInt(),
        .parallelizesCollections = parallelizes,
    };
}

} // namespace atlas
