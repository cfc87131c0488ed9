#include "core/run/artifacts.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

namespace atlas {

Status collectArtifacts(const RunResult& result, const QString& folder) {
    static const QRegularExpression unsafeInName(R"([<>:"/\\|?*\x00-\x1F]|^\.+$)");
    const QString root = absolutePath(folder);
    Status outcome;
    QHash<QString, int> copies;
    const auto collect = [&](const QString& file, const QString& into) {
        const QFileInfo source(file);
        const int copy = ++copies[into + source.fileName()];
        const QString name =
            copy == 1 ? source.fileName() : QString("%1.%2.log").arg(source.baseName()).arg(copy);
        if (const Status copied = copyInto(root, file, into + name); !copied && outcome)
            outcome = Error{copied.error().message, Error::Kind::Output};
    };
    for (const ClassRun& run : result.classes) {
        if (!run.isRed())
            continue;
        const QString into = QDir::cleanPath(root + '/' + result.targetNames.value(run.id.target)) + '/' +
                             QString(run.id.name).replace(unsafeInName, "_") + '/';
        for (const QString& log : run.serverLogs)
            collect(log, into);
        if (!run.consoleLog.isEmpty())
            collect(run.consoleLog, into);
    }
    return outcome;
}

} // namespace atlas
