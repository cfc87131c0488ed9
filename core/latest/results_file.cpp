#include "core/latest/results_file.h"

#include "core/base/files.h"
#include "core/report/json_stream.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QHash>

namespace atlas {
namespace {

constexpr int resultsVersion = 2;
constexpr qsizetype keptLogTail = 100'000;

QString resultsPath(const QString& folder, const ResultsOwner& owner) {
    const QByteArray install = (owner.install + '\n' + owner.variables).toUtf8();
    return folder + "/results-" +
           QCryptographicHash::hash(install, QCryptographicHash::Sha1).toHex().left(12) + ".json";
}

QString stateWord(const KeptResult& kept) {
    if (kept.ending == KeptResult::Ending::Reported)
        return outcomeName(kept.test.outcome);
    return kept.ending == KeptResult::Ending::Crashed ? "crashed" : "cut-off";
}

Json classRunJson(const ClassRun& run) {
    return {{"inputs", run.inputs},
            {"whole", run.whole},
            {"ticks", run.wallClock ? Json(run.wallClock->count()) : Json()},
            {"summary", run.isolationSummary},
            {"log", run.log.right(keptLogTail)},
            {"console", QString::fromUtf8(run.console.bytes())},
            {"order", run.order}};
}

ClassRun classRunFrom(const JsonInput& json) {
    ClassRun run{.inputs = json.value("inputs", QString()),
                 .whole = json.value("whole", false),
                 .isolationSummary = json.at("summary").get<QString>(),
                 .log = json.at("log").get<QString>(),
                 .order = json.value("order", QStringList())};
    if (!json.at("ticks").is_null())
        run.wallClock = Duration(json.at("ticks").get<qint64>());
    run.console.append(json.value("console", QString()).toUtf8());
    return run;
}

Json keptJson(const KeptResult& kept, int run) {
    const TestResult& test = kept.test;
    return {{"class", test.className},
            {"scenario", kept.scenario},
            {"name", test.name},
            {"method", test.method},
            {"state", stateWord(kept)},
            {"run", run},
            {"position", kept.position},
            {"ticks", test.duration.value_or(Duration()).count()},
            {"ended", test.end.value_or(Timestamp()).time_since_epoch().count()},
            {"message", test.message},
            {"stack", test.stack},
            {"output", test.output.value_or(QString())}};
}

std::shared_ptr<KeptResult> keptFrom(const JsonInput& json, const QString& assembly,
                                     std::shared_ptr<const ClassRun> run) {
    using enum KeptResult::Ending;
    const auto state = json.at("state").get<QString>();
    auto kept = std::make_shared<KeptResult>();
    TestResult& test = kept->test;
    test.name = json.at("name").get<QString>();
    test.className = json.at("class").get<QString>();
    test.method = json.value("method", QString());
    test.assembly = assembly;
    test.outcome = outcomeNamed(state).value_or(Outcome::Failed);
    test.duration = Duration(json.at("ticks").get<qint64>());
    test.end = Timestamp(Duration(json.at("ended").get<qint64>()));
    test.message = json.at("message").get<QString>();
    test.stack = json.at("stack").get<QString>();
    test.output = json.at("output").get<QString>();
    kept->scenario = json.at("scenario").get<QString>();
    kept->ending = state == "crashed" ? Crashed : state == "cut-off" ? CutOff : Reported;
    kept->run = std::move(run);
    kept->position = json.value("position", -1);
    return kept;
}

/// Version 1 had one file, for the install that was used last, and one record for each class.
KeptResults fromVersion1(const JsonInput& json, const ResultsOwner& owner) {
    if (json.at("install").get<QString>() != owner.install)
        return {};
    QHash<QString, ClassRun> records;
    for (const JsonInput& record : json.at("classes"))
        records.insert(record.at("class").get<QString>(), classRunFrom(record));
    const bool sameFiles = json.at("files").get<QString>() == owner.times;
    QHash<std::pair<QString, QString>, std::shared_ptr<ClassRun>> runs;
    KeptResults results;
    for (const JsonInput& entry : json.at("results")) {
        const auto className = entry.at("class").get<QString>();
        const QString inputs = sameFiles && !entry.at("stale").get<bool>() ? owner.inputs : QString();
        std::shared_ptr<ClassRun>& run = runs[{className, inputs}];
        if (!run) {
            run = std::make_shared<ClassRun>(records.value(className));
            run->inputs = inputs;
        }
        results.push_back(keptFrom(entry, owner.resultsAssembly, run));
    }
    return results;
}

KeptResults fromVersion2(const JsonInput& json, const ResultsOwner& owner) {
    std::vector<std::shared_ptr<const ClassRun>> runs;
    for (const JsonInput& run : json.at("runs"))
        runs.push_back(std::make_shared<ClassRun>(classRunFrom(run)));
    const auto read = [&](const JsonInput& entry) {
        return keptFrom(entry, owner.resultsAssembly, runs.at(entry.at("run").get<size_t>()));
    };
    KeptResults results;
    for (const JsonInput& entry : json.at("results")) {
        const std::shared_ptr<KeptResult> kept = read(entry);
        if (entry.contains("withClass"))
            kept->failureWithClass = read(entry.at("withClass"));
        results.push_back(kept);
    }
    return results;
}

} // namespace

KeptResults readKeptResults(const QString& folder, const ResultsOwner& owner) {
    const QString path = resultsPath(folder, owner);
    const auto json = readJsonFile(QFileInfo::exists(path) ? path : folder + "/results.json");
    try {
        if (json && json->at("v") == 1)
            return fromVersion1(*json, owner);
        return json && json->at("v") == resultsVersion ? fromVersion2(*json, owner) : KeptResults();
    } catch (const std::exception&) {
        return {};
    }
}

Status writeKeptResults(const QString& folder, const ResultsOwner& owner, KeptResults results) {
    results = withLaterResults(std::move(results), readKeptResults(folder, owner), owner.inputs);
    return writeFile(resultsPath(folder, owner), [&results](QIODevice& file) {
        std::vector<const ClassRun*> runs;
        QHash<const ClassRun*, int> numbers;
        const auto entryOf = [&](const KeptResult& kept) {
            if (!numbers.contains(kept.run.get())) {
                numbers.insert(kept.run.get(), int(runs.size()));
                runs.push_back(kept.run.get());
            }
            return keptJson(kept, numbers[kept.run.get()]);
        };
        JsonStream stream([&file](const QByteArray& bytes) { file.write(bytes); });
        stream.member("v", resultsVersion);
        stream.array("results");
        for (const auto& kept : results) {
            Json entry = entryOf(*kept);
            if (kept->failureWithClass)
                entry["withClass"] = entryOf(*kept->failureWithClass);
            stream.element(entry);
        }
        stream.array("runs");
        for (const ClassRun* run : runs)
            stream.element(classRunJson(*run));
        stream.finish();
        return true;
    });
}

} // namespace atlas
