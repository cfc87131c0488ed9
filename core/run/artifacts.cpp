#include "core/run/artifacts.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace atlas {

Status collectArtifacts(const RunState& run, const QString& folder) {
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
    const bool severalInstalls = run.installNames().size() > 1;
    const bool severalSuites = qsizetype(run.targets().size()) > run.installNames().size();
    for (const Attempt* attempt : run.endedAttempts()) {
        if (!attempt->isRed())
            continue;
        const Target& target = run.target(attempt->id().target);
        QString into = root + '/';
        for (QString part : {severalInstalls ? target.installName : QString(),
                             severalSuites ? target.suite->name : QString(), attempt->id().className}) {
            if (!part.isEmpty())
                into += part.replace(unsafeInName, "_") + '/';
        }
        for (const QString& log : attempt->end.serverLogs)
            collect(log, into);
        if (!attempt->end.consoleLog.isEmpty())
            collect(attempt->end.consoleLog, into);
    }
    return outcome;
}

} // namespace atlas
