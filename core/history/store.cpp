#include "core/history/store.h"

#include "core/base/files.h"
#include "core/history/run_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMutex>
#include <QSet>
#include <QtConcurrentMap>

namespace atlas {
namespace {

/// A name that every file system takes and tells from all others, and that is the text itself where it can
/// be.
QString portableName(const QString& text) {
    constexpr int maxLength = 64;
    constexpr int hashLength = 16;
    QString name = text.left(maxLength).toLower();
    for (qsizetype at = 0; at < name.size(); ++at) {
        const char16_t c = name[at].unicode();
        const bool innerDot = c == '.' && at > 0 && at + 1 < name.size();
        if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && c != '_' && !innerDot)
            name[at] = '-';
    }
    if (name == text)
        return name;
    return name + '+' +
           QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(hashLength);
}

QString laneFolder(const QString& store, const QString& lane) {
    return store + "/runs/" + portableName(lane);
}

QString runPath(const QString& store, const RecordedRun& run) {
    return laneFolder(store, run.lane) + "/run-" + portableName(run.id) + ".json";
}

/// A folder that cannot be listed must not pass for an empty one.
Expected<QStringList> pathsIn(const QString& folder, const QString& pattern, QDir::Filters filters,
                              QDir::SortFlags order = QDir::Name) {
    if (const QFileInfo info(folder); info.exists() && !(info.isDir() && info.isReadable()))
        return Error{QString("cannot read the history in '%1': it is not a readable folder").arg(folder)};
    QStringList paths = QDir(folder).entryList({pattern}, filters | QDir::NoDotAndDotDot, order);
    for (QString& path : paths)
        path.prepend(folder + '/');
    return paths;
}

Expected<QStringList> runPaths(const QString& store) {
    if (auto top = pathsIn(store, "runs", QDir::Dirs); !top)
        return top;
    auto folders = pathsIn(store + "/runs", "*", QDir::Dirs);
    if (!folders)
        return folders;
    QStringList paths;
    for (const QString& folder : *folders) {
        auto files = pathsIn(folder, "run-*.json", QDir::Files);
        if (!files)
            return files;
        paths += *files;
    }
    return paths;
}

} // namespace

Status addRuns(const QString& store, const std::vector<RecordedRun>& runs) {
    if (store.isEmpty())
        return Error{"the store needs a path, but was given an empty one"};
    // Each run is a file of its own and there is no index, so writers need no lock.
    QMap<QString, const RecordedRun*> byPath;
    for (const RecordedRun& run : runs) {
        if (run.id.trimmed().isEmpty() || run.lane.trimmed().isEmpty())
            return Error{"a run's id and its lane cannot be empty"};
        byPath[runPath(store, run)] = &run;
    }
    const auto write = [&byPath](const QString& path) {
        // One file that readJsonFile refuses would make the whole store unreadable.
        constexpr qsizetype maxRunFileSize = 256 << 20;
        const QByteArray text = runFileText(*byPath.value(path));
        if (text.size() > maxRunFileSize)
            return Status(Error{QString("cannot write '%1': a run is limited to 256 MiB").arg(path)});
        return writeFile(path, text);
    };
    for (const Status& written : QtConcurrent::blockingMapped(byPath.keys(), write)) {
        if (!written)
            return written;
    }
    return {};
}

Status addRun(const QString& store, const RecordedRun& run, std::optional<int> keep) {
    if (Status added = addRuns(store, {run}); !added || !keep)
        return added;
    auto others = pathsIn(laneFolder(store, run.lane), "run-*.json", QDir::Files, QDir::Time);
    if (!others)
        return others.error();
    others->removeOne(runPath(store, run));
    for (const QString& old : others->mid(std::max(*keep - 1, 0)))
        QFile::remove(old);
    return {};
}

Expected<std::vector<RecordedRun>> readRuns(const QString& store) {
    const auto paths = runPaths(store);
    if (!paths)
        return paths.error();
    std::vector<std::pair<QString, Expected<RecordedRun>>> files;
    for (const QString& path : *paths)
        files.emplace_back(path, RecordedRun());

    QMutex mutex;
    QSet<QString> names;
    QtConcurrent::blockingMap(files, [&](auto& file) {
        file.second = readRunFile(file.first);
        if (!file.second)
            return;
        // Thousands of runs have the same names, and share one copy of each.
        const QMutexLocker lock(&mutex);
        for (RecordedScenario& scenario : file.second->scenarios)
            scenario.name = *names.insert(scenario.name);
    });

    std::vector<RecordedRun> runs;
    for (auto& [path, run] : files) {
        if (run)
            runs.push_back(std::move(*run));
        else if (QFile::exists(path)) // Otherwise a bounded writer has just removed it.
            return run.error();
    }
    std::ranges::stable_sort(runs, {}, &RecordedRun::date);
    return runs;
}

} // namespace atlas
