#include "core/parity/parity_formats.h"
#include "core/report/json_stream.h"

namespace atlas {
namespace {

Json installJson(const ParityInstall& install) {
    Json json{{"name", install.name},
              {"passed", install.counts.passed},
              {"failed", install.counts.failed},
              {"skipped", install.counts.skipped},
              {"durationMs", toMilliseconds(install.duration)}};
    if (!install.problem.isEmpty())
        json["problem"] = install.problem;
    if (!install.retried.isEmpty())
        json["retried"] = install.retried;
    return json;
}

Json cellJson(const ParityRow& row, size_t install) {
    const ParityCell& cell = row.cells[install];
    Json json{{"outcome", presenceName(outcomeOf(cell.result))},
              {"durationMs", millisecondsJson(cell.result ? cell.result->duration : std::nullopt)}};
    if (cell.rows.total() > 1)
        json["rows"] = countsJson(cell.rows);
    if (cell.result && !cell.result->message.isEmpty())
        json["message"] = cell.result->message;
    if (cell.expected)
        json["expected"] = *cell.expected;
    if (const auto shift = row.shift(install))
        json["durationShift"] = shift->direction();
    for (const auto& [key, value] : cell.metrics.asKeyValueRange()) {
        const auto ratio = row.metricRatio(key, install);
        json["metrics"].push_back({{"key", key}, {"value", value}, {"ratio", ratio ? Json(*ratio) : Json()}});
    }
    return json;
}

Json rowJson(const ParityRow& row) {
    constexpr std::array statuses{"diverges", "failsEverywhere", "expected", "agrees"};
    Json json{{"test", row.name}, {"status", statuses.at(size_t(row.status))}};
    for (size_t install = 0; install < row.cells.size(); ++install)
        json["results"].push_back(cellJson(row, install));
    return json;
}

} // namespace

QByteArray parityJson(const Parity& parity) {
    using enum ParityRow::Status;
    QByteArray text;
    JsonStream json([&text](const QByteArray& piece) { text += piece; });
    json.member("v", 1);
    json.array("installs");
    for (const ParityInstall& install : parity.installs)
        json.element(installJson(install));
    json.member("counts", {{"diverges", parity.count(Diverges)},
                           {"failsEverywhere", parity.count(FailsEverywhere)},
                           {"expected", parity.count(Expected)},
                           {"agrees", parity.count(Agrees)},
                           {"stale", parity.stale.size()},
                           {"durationShifts", parity.shifts()}});
    json.member("parity", parity.holds());
    json.member("exitCode", parity.holds() ? 0 : 1);
    json.array("tests");
    for (const ParityRow& row : parity.rows)
        json.element(rowJson(row));
    json.array("stale");
    for (const auto& [entry, cause] : parity.stale)
        json.element({{"test", entry.scenario},
                      {"install", entry.install},
                      {"outcome", presenceName(entry.outcome)},
                      {"reason", entry.reason},
                      {"line", entry.line},
                      {"cause", cause}});
    json.array("unreadableMetrics");
    for (const QString& metric : parity.unreadableMetrics)
        json.element(metric);
    json.finish();
    return text;
}

} // namespace atlas
