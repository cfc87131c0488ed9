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
                    .shortNames = json.value("shortNames", false)};
    for (const auto& [key, value] : json.at("labels").get_ref<const JsonInput::object_t&>())
        run.labels[QString::fromStdString(key)] = value.get<QString>();
    for (const JsonInput& install : json.at("installs").get_ref<const JsonInput::array_t&>())
        run.installs.push_back({install.at("name").get<QString>(), install.value("problem", QString())});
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
    if (run.shortNames)
        json.member("shortNames", true);
    json.array("installs");
    for (const auto& [name, problem] : run.installs)
        json.element(problem.isEmpty() ? Json{{"name", name}} : Json{{"name", name}, {"problem", problem}});
    json.array("scenarios");
    for (const RecordedScenario& scenario : run.scenarios)
        json.element(scenarioLine(scenario));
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
