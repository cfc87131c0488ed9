#include "core/suite/runner_config.h"

#include "core/base/json.h"

#include <QDir>
#include <QThread>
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

/// The value of maxParallelThreads as xUnit's option takes it: 0 for the default and -1 for no limit.
/// Nothing for a value that xUnit passes over.
std::optional<int> threadLimit(const QVariant& threads) {
    if (threads.typeId() == QMetaType::Int)
        return threads.toInt() >= -1 ? std::optional(threads.toInt()) : std::nullopt;
    const QString word = threads.toString().toLower();
    if (word == "default" || word == "unlimited")
        return word == "default" ? 0 : -1;
    const double perCore = word.endsWith('x') ? word.chopped(1).toDouble() : 0;
    return perCore > 0 && perCore < 1000 ? std::optional(int(perCore * QThread::idealThreadCount()))
                                         : std::nullopt;
}

} // namespace

QStringList serialOptions() {
    return {"xunit.execution.DisableParallelization", "true"};
}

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

    QStringList parallelOptions;
    if (settings.value("parallelizetestcollections").typeId() == QMetaType::Bool) {
        const QString disabled = QVariant(!flag("parallelizetestcollections")).toString();
        parallelOptions << "xunit.execution.DisableParallelization" << disabled;
        // The order of collections depends on this setting even where they never overlap.
        options << "configured.DisableParallelization" << disabled;
    }
    if (const auto threads = threadLimit(settings.value("maxparallelthreads")))
        parallelOptions << "xunit.execution.MaxParallelThreads" << QString::number(*threads);
    if (settings.contains("parallelalgorithm"))
        parallelOptions << "xunit.execution.ParallelAlgorithm"
                        << canonicalNames(settings["parallelalgorithm"].toString(),
                                          {"Conservative", "Aggressive"});

    return RunnerConfig{
        .xunitOptions = options,
        .parallelOptions = parallelOptions,
        .diagnosticMessages = flag("diagnosticmessages"),
        .showLiveOutput = flag("showliveoutput"),
        .failSkips = flag("failskips"),
        .stopOnFail = flag("stoponfail"),
        .longRunningTestSeconds = settings.value("longrunningtestseconds").toInt(),
    };
}

} // namespace atlas
