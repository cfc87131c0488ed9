#include "core/run/artifacts.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

namespace atlas {

Status collectArtifacts(const RunPlan& plan, const RunResult& result, const QString& folder) {
    static const QRegularExpression unsafeInName(R"([<>:"/\\|?*\x00-\x1F]|^\.+$)");
    Status outcome;
    QHash<QString, int> copies;
    const auto collect = [&](const QString& file, const QString& into) {
        const QFileInfo source(file);
        const int copy = ++copies[into + source.fileName()];
        const QString name =
            copy == 1 ? source.fileName() : QString("%1.%2.log").arg(source.baseName()).arg(copy);
        if (const Status copied = copyFile(file, into + name); !copied && outcome)
            outcome = Error{copied.error().message, Error::Kind::Output};
    };
    for (const ClassRun& run : result.classes) {
        if (!run.isRed())
            continue;
        const QString into = QDir::cleanPath(folder + '/' + plan.targets[size_t(run.id.target)].name) + '/' +
                             QString(run.id.name).replace(unsafeInName, "_") + '/';
        for (const QString& log : run.serverLogs)
            collect(log, into);
        if (!run.consoleLog.isEmpty())
            collect(run.consoleLog, into);
    }
    return outcome;
}

Report combinedReport(const RunPlan& plan, const RunResult& result) {
    const Report& first = result.reports.front();
    if (result.reports.size() == 1)
        return first;
    Report combined{.start = first.start, .finish = first.finish, .shard = first.shard};
    for (size_t target = 0; target < result.reports.size(); ++target) {
        const QString& install = plan.targets[target].name;
        const Report& report = result.reports[target];
        for (const TestResult& one : report.results)
            combined.results.emplace_back(one).className.prepend(install + '.');
        if (!report.runOutput.isEmpty())
            combined.runOutput += install + ": " + report.runOutput + '\n';
        if (report.runError)
            combined.runError = combined.runError.value_or("") + install + ": " + *report.runError + '\n';
    }
    return combined;
}

} // namespace atlas
