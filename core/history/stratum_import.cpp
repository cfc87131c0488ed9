#include "core/history/stratum_import.h"

#include "core/history/run_file.h"
#include "core/trx/trx_values.h"

namespace atlas {
namespace {

struct StratumSide {
    const char* key;
    const char* install;
};
constexpr std::array stratumSides{StratumSide{"v", "vanilla"}, StratumSide{"s", "stratum"}};

const JsonInput& memberOrNull(const JsonInput& object, const char* key) {
    static const JsonInput null;
    return object.contains(key) ? object[key] : null;
}

RecordedResult importedResult(const JsonInput& scenario, const char* side) {
    const JsonInput& pair = memberOrNull(scenario, side);
    if (pair.is_null())
        return {};
    const JsonInput& metrics = memberOrNull(memberOrNull(scenario, "metrics"), side);
    return {parseTrxOutcome(pair.at(0).get<std::string>()),
            durationFromJson(pair.at(1), std::chrono::seconds(1)),
            metrics.is_null() ? Metrics() : metricsFromJson(metrics)};
}

RecordedScenario importedScenario(const std::string& name, const JsonInput& sides) {
    RecordedScenario scenario{QString::fromStdString(name)};
    try {
        if (!sides.is_object())
            throw std::invalid_argument("it is not an object");
        for (const StratumSide& side : stratumSides)
            scenario.results.push_back(importedResult(sides, side.key));
    } catch (const std::exception& failure) {
        throw std::invalid_argument("scenario '" + name + "': " + causeOf(failure).toStdString());
    }
    return scenario;
}

RecordedRun importedRun(const JsonInput& json, const QString& lane) {
    const JsonInput& id = json.at("run_id");
    RecordedRun run{.id = id.is_number() ? QString::fromStdString(id.dump()) : id.get<QString>(),
                    .lane = lane,
                    .date = dateFromJson(json.at("date")),
                    .green = json.at("parity").get<bool>(),
                    .shortNames = true};
    for (const auto& [key, value] : json.items()) {
        if (value.is_string() && key != "run_id" && key != "date")
            run.labels[QString::fromStdString(key)] = value.get<QString>();
    }
    if (!json.at("scenarios").is_object())
        throw std::invalid_argument("'scenarios' is not an object");
    for (const auto& [name, sides] : json.at("scenarios").items()) {
        run.scenarios.push_back(importedScenario(name, sides));
    }
    for (const StratumSide& side : stratumSides) {
        const bool empty = run.counts(run.installs.size()).total() == 0;
        run.installs.push_back({side.install, empty ? "ran nothing" : ""});
        run.green = run.green && !empty;
    }
    return run;
}

} // namespace

Expected<std::vector<RecordedRun>> readStratumHistory(const QString& path, const QString& lane) {
    const auto json = readJsonFile(path);
    if (!json)
        return json.error();
    const JsonInput& entries = memberOrNull(*json, "runs");
    if (!entries.is_array())
        return Error{QString("'%1' is not a history of StratumParity: it has no \"runs\" array").arg(path)};
    std::vector<RecordedRun> runs;
    try {
        for (const JsonInput& entry : entries)
            runs.push_back(importedRun(entry, lane));
    } catch (const std::exception& failure) {
        return Error{QString("cannot import '%1': in run %2, %3")
                         .arg(path, QString::number(runs.size() + 1), causeOf(failure))};
    }
    return runs;
}

} // namespace atlas
