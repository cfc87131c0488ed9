#include "core/history/run_file.h"

#include "core/report/json_stream.h"
#include "core/trx/trx_values.h"

#include <cmath>

namespace atlas {
namespace {

constexpr int storeVersion = 1;

template <typename Value>
Json objectOf(const QMap<QString, Value>& map) {
    // Appended, since the keys are distinct and an ordered object would search for each.
    Json::object_t members;
    members.reserve(size_t(map.size()));
    for (const auto& [key, value] : map.asKeyValueRange())
        members.emplace_back(key.toStdString(), value);
    return members;
}

Json scenarioLine(const RecordedScenario& scenario) {
    Json line = Json::array({scenario.name});
    for (const RecordedResult& result : scenario.results) {
        Json& cell = line.emplace_back();
        if (!result.outcome)
            continue;
        cell = Json::array({outcomeName(*result.outcome), millisecondsJson(result.duration)});
        if (!result.metrics.isEmpty() || result.rows)
            cell.push_back(objectOf(result.metrics));
        if (result.rows)
            cell.push_back(countsJson(*result.rows));
    }
    return line;
}

Json installLine(const RecordedInstall& install) {
    Json line{{"name", install.name}};
    if (!install.problem.isEmpty())
        line["problem"] = install.problem;
    if (!install.inputs.isEmpty())
        line["inputs"] = install.inputs;
    return line;
}

void writeNotes(JsonStream& json, const RecordedRun& run) {
    json.array("notes");
    for (size_t scenario = 0; scenario < run.scenarios.size(); ++scenario) {
        for (size_t install = 0; install < run.installs.size(); ++install) {
            const RecordedResult& result = run.scenarios[scenario].results[install];
            if (result.message.isEmpty() && result.known.isEmpty())
                continue;
            Json note{{"scenario", scenario}, {"install", install}};
            if (!result.message.isEmpty())
                note["message"] = result.message;
            if (!result.known.isEmpty())
                note["known"] = result.known;
            json.element(note);
        }
    }
}

void readNotes(const JsonInput& notes, RecordedRun& run) {
    for (const JsonInput& note : notes.get_ref<const JsonInput::array_t&>()) {
        const auto scenario = note.at("scenario").get<size_t>();
        const auto install = note.at("install").get<size_t>();
        if (scenario >= run.scenarios.size() || install >= run.installs.size())
            throw std::invalid_argument("a note is on a scenario or an install that the run does not have");
        RecordedResult& result = run.scenarios[scenario].results[install];
        result.message = note.value("message", QString());
        result.known = note.value("known", QString());
    }
}

Counts storedRows(const JsonInput& rows) {
    return {rows.at("passed").get<int>(), rows.at("failed").get<int>(), rows.at("skipped").get<int>()};
}

RecordedResult storedResult(const JsonInput& cell) {
    if (cell.is_null())
        return {};
    const auto outcome = outcomeNamed(cell.at(0).get<QString>());
    if (!outcome)
        throw std::invalid_argument("an outcome is not passed, failed or skipped");
    return {outcome, durationFromJson(cell.at(1), std::chrono::milliseconds(1)),
            cell.size() > 2 ? metricsFromJson(cell.at(2)) : Metrics(),
            cell.size() > 3 ? std::optional(storedRows(cell.at(3))) : std::nullopt};
}

RecordedRun storedRun(const JsonInput& json) {
    if (json.at("v") != storeVersion)
        throw std::invalid_argument("it has format version " + json.at("v").dump() +
                                    ", and this atlas reads 1");
    RecordedRun run{.id = json.at("id").get<QString>(),
                    .lane = json.at("lane").get<QString>(),
                    .date = dateFromJson(json.at("date")),
                    .green = json.at("green").get<bool>(),
                    .partial = json.value("partial", false),
                    .shortNames = json.value("shortNames", false)};
    for (const auto& [key, value] : json.at("labels").get_ref<const JsonInput::object_t&>())
        run.labels[QString::fromStdString(key)] = value.get<QString>();
    for (const JsonInput& install : json.at("installs").get_ref<const JsonInput::array_t&>())
        run.installs.push_back({install.at("name").get<QString>(), install.value("problem", QString()),
                                install.value("inputs", QString())});
    const auto& lines = json.at("scenarios").get_ref<const JsonInput::array_t&>();
    run.scenarios.reserve(lines.size());
    for (const JsonInput& line : lines) {
        if (line.size() != run.installs.size() + 1)
            throw std::invalid_argument("a scenario does not have one result for each install");
        RecordedScenario& scenario = run.scenarios.emplace_back(RecordedScenario{line.at(0).get<QString>()});
        scenario.results.reserve(run.installs.size());
        for (size_t at = 1; at < line.size(); ++at)
            scenario.results.push_back(storedResult(line[at]));
    }
    if (json.contains("notes"))
        readNotes(json.at("notes"), run);
    return run;
}

} // namespace

QByteArray runFileText(const RecordedRun& run) {
    QByteArray text;
    JsonStream json([&text](const QByteArray& piece) { text += piece; });
    json.member("v", storeVersion);
    json.member("id", run.id);
    json.member("lane", run.lane);
    json.member("date", formatTimestamp(run.date));
    json.member("green", run.green);
    json.member("labels", objectOf(run.labels));
    if (run.partial)
        json.member("partial", true);
    if (run.shortNames)
        json.member("shortNames", true);
    json.array("installs");
    for (const RecordedInstall& install : run.installs)
        json.element(installLine(install));
    json.array("scenarios");
    for (const RecordedScenario& scenario : run.scenarios)
        json.element(scenarioLine(scenario));
    writeNotes(json, run);
    json.finish();
    return text;
}

Expected<RecordedRun> readRunFile(const QString& path) {
    const auto json = readJsonFile(path);
    if (!json)
        return json.error();
    try {
        return storedRun(*json);
    } catch (const std::exception& failure) {
        return Error{QString("cannot read the recorded run '%1': %2").arg(path, causeOf(failure))};
    }
}

Timestamp dateFromJson(const JsonInput& date) {
    if (const auto time = parseTimestamp(date.get<QString>()))
        return *time;
    throw std::invalid_argument("the date " + date.dump() + " is not in ISO 8601 form");
}

std::optional<Duration> durationFromJson(const JsonInput& number, Duration unit) {
    if (number.is_null())
        return std::nullopt;
    const double ticks = number.get<double>() * double(unit.count());
    if (ticks < 0 || ticks > double(longestDuration.count()))
        throw std::invalid_argument("the duration " + number.dump() + " is negative or longer than a year");
    return Duration(std::llround(ticks));
}

Metrics metricsFromJson(const JsonInput& object) {
    Metrics metrics;
    for (const auto& [key, value] : object.get_ref<const JsonInput::object_t&>()) {
        if (!value.is_null())
            metrics[QString::fromStdString(key)] = value.get<double>();
    }
    return metrics;
}

} // namespace atlas
