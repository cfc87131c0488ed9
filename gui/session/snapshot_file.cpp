#include "gui/session/snapshot_file.h"

#include "core/base/files.h"
#include "core/report/json_stream.h"

#include <QIODevice>

namespace atlas::gui {
namespace {

constexpr int resultsVersion = 1;

const std::array<std::pair<State, const char*>, 5> savedStates{{{State::Passed, "passed"},
                                                                {State::Skipped, "skipped"},
                                                                {State::Failed, "failed"},
                                                                {State::Crashed, "crashed"},
                                                                {State::CutOff, "cut-off"}}};

Json entryJson(const Snapshot::Entry& entry) {
    const TestResult& result = *entry.result;
    return {
        {"class", result.className},
        {"scenario", entry.scenario},
        {"name", result.name},
        {"state", std::ranges::find(savedStates, entry.state, &std::pair<State, const char*>::first)->second},
        {"stale", entry.stale},
        {"ticks", result.duration.value_or(Duration()).count()},
        {"ended", result.end.value_or(Timestamp()).time_since_epoch().count()},
        {"message", result.message},
        {"stack", result.stack},
        {"output", result.output.value_or(QString())}};
}

Snapshot::Entry entryFrom(const JsonInput& json) {
    State state = State::Failed;
    for (const auto& [saved, name] : savedStates)
        state = json.at("state") == name ? saved : state;
    const Outcome outcome = state == State::Passed    ? Outcome::Passed
                            : state == State::Skipped ? Outcome::Skipped
                                                      : Outcome::Failed;
    return {
        std::make_shared<TestResult>(TestResult{.name = json.at("name").get<QString>(),
                                                .className = json.at("class").get<QString>(),
                                                .outcome = outcome,
                                                .duration = Duration(json.at("ticks").get<qint64>()),
                                                .end = Timestamp(Duration(json.at("ended").get<qint64>())),
                                                .message = json.at("message").get<QString>(),
                                                .stack = json.at("stack").get<QString>(),
                                                .output = json.at("output").get<QString>()}),
        json.at("scenario").get<QString>(), state, json.at("stale").get<bool>()};
}

} // namespace

Snapshot readSnapshot(const QString& path) {
    const auto json = readJsonFile(path);
    try {
        if (!json || json->at("v") != resultsVersion)
            return {};
        Snapshot snapshot{
            .stamp = {json->at("files").get<QString>().toUtf8(), json->at("install").get<QString>()}};
        for (const JsonInput& entry : json->at("results"))
            snapshot.entries.push_back(entryFrom(entry));
        for (const JsonInput& record : json->at("classes")) {
            snapshot.classes.insert(record.at("class").get<QString>(),
                                    {Duration(record.at("ticks").get<qint64>()),
                                     record.at("summary").get<QString>(), record.at("log").get<QString>()});
        }
        return snapshot;
    } catch (const JsonInput::exception&) {
        return {};
    }
}

Status writeSnapshot(const Snapshot& snapshot, const QString& path) {
    constexpr qsizetype keptLogTail = 100'000;
    return writeFile(path, [&](QIODevice& file) {
        JsonStream stream([&file](const QByteArray& bytes) { file.write(bytes); });
        stream.member("v", resultsVersion);
        stream.member("files", snapshot.stamp.files.toStdString());
        stream.member("install", snapshot.stamp.install);
        stream.array("results");
        for (const Snapshot::Entry& entry : snapshot.entries)
            stream.element(entryJson(entry));
        stream.array("classes");
        for (const auto& [name, record] : snapshot.classes.asKeyValueRange()) {
            if (record.wallClock) {
                stream.element({{"class", name},
                                {"ticks", record.wallClock->count()},
                                {"summary", record.isolationSummary},
                                {"log", record.log.right(keptLogTail)}});
            }
        }
        stream.finish();
        return true;
    });
}

} // namespace atlas::gui
