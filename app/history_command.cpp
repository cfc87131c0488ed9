#include "app/commands.h"
#include "app/report_writer.h"
#include "core/base/text.h"
#include "core/history/dashboard.h"
#include "core/history/store.h"
#include "core/history/stratum_import.h"
#include "core/parity/parity_formats.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_values.h"

#include <QFileInfo>
#include <QSet>

namespace atlas {
namespace {

using NamedValues = std::vector<std::pair<QString, QString>>;

Option laneOption() {
    return {"lane", Option::Takes::Text, "LANE",
            "Runs of different lanes have separate trends (default: stable)."};
}

QString laneOf(const Arguments& arguments) {
    return arguments.has("lane") ? arguments.value("lane") : defaultLane;
}

Expected<NamedValues> splitNamedValues(const QStringList& words, const QString& form) {
    NamedValues pairs;
    QSet<QString> names;
    for (const QString& word : words) {
        const qsizetype equals = word.indexOf('=');
        if (equals <= 0)
            return Error{QString("expected %1, not '%2'").arg(form, word)};
        if (names.contains(word.left(equals)))
            return Error{QString("'%1' is named twice").arg(word.left(equals))};
        names.insert(word.left(equals));
        pairs.emplace_back(word.left(equals), word.mid(equals + 1));
    }
    return pairs;
}

/// A side whose file does not exist is recorded as one that produced no report.
Expected<Parity> compareSides(const NamedValues& sides, const ParityRules& rules, Console& console) {
    QStringList paths;
    std::vector<bool> present;
    for (const auto& [name, path] : sides) {
        present.push_back(QFileInfo::exists(path));
        if (present.back())
            paths += path;
        else if (!path.isEmpty())
            console.complain(
                QString("'%1' does not exist, so %2 is recorded without a report").arg(path, name));
    }
    auto reports = readTrxFiles(paths, TrxDetail::Output);
    if (!reports)
        return reports.error();
    std::vector<NamedReport> named;
    auto next = reports->begin();
    for (size_t at = 0; at < sides.size(); ++at)
        named.push_back({sides[at].first, present[at] ? std::move(*next++) : Report()});
    Parity parity = compareInstalls(std::move(named), rules);
    for (size_t at = 0; at < sides.size(); ++at) {
        if (!present[at])
            parity.installs[at].problem = "produced no report";
    }
    return parity;
}

Expected<ExitCode> runHistoryAdd(const Arguments& arguments, Console& console) {
    const auto sides = splitNamedValues(arguments.operands.mid(1), "NAME=REPORT.trx");
    if (!sides)
        return sides.error();
    const auto labels = splitNamedValues(arguments.values("label"), "--label KEY=VALUE");
    if (!labels)
        return labels.error();
    const auto date = arguments.has("date") ? parseTimestamp(arguments.value("date")) : now();
    if (!date)
        return Error{QString("--date takes a date such as 2026-07-13 or 2026-07-13T13:31:59Z, not '%1'")
                         .arg(arguments.value("date"))};
    const auto expectations = readExpectations(arguments.value("expect"));
    if (!expectations)
        return expectations.error();
    const auto parity = compareSides(*sides, {*expectations}, console);
    if (!parity)
        return parity.error();
    for (const QString& metric : parity->unreadableMetrics)
        console.complain("a metric is not a number such as 12.5, and is left out: " + metric);

    RecordedRun run = recordRun(*parity, arguments.value("id"));
    run.lane = laneOf(arguments);
    run.date = *date;
    for (const auto& [key, value] : *labels)
        run.labels[key] = value;
    if (const Status added = addRun(arguments.operands[0], run); !added)
        return added.error();
    console.print(visibleLine(QString("Recorded run %1 in lane %2. ").arg(run.id, run.lane)) +
                  parityVerdict(*parity) + '\n');
    return ExitCode::Success;
}

Expected<ExitCode> runHistoryImport(const Arguments& arguments, Console& console) {
    const auto runs = readStratumHistory(arguments.operands[1], laneOf(arguments));
    if (!runs)
        return runs.error();
    if (const Status added = addRuns(arguments.operands[0], *runs); !added)
        return added.error();
    console.print(
        QString("Imported %1 run(s) into lane %2.\n").arg(runs->size()).arg(visibleLine(laneOf(arguments))));
    return ExitCode::Success;
}

Expected<ExitCode> runHistorySite(const Arguments& arguments, Console& console) {
    const QString& store = arguments.operands[0];
    auto runs = readRuns(store);
    if (!runs)
        return runs.error();
    const size_t count = runs->size();
    if (count == 0)
        return Error{QString("'%1' holds no runs; record one with 'atlas history add'").arg(store)};
    const QString title = arguments.has("title") ? arguments.value("title") : "Scenario history";
    ReportWriter files(arguments, console);
    files.write("out", QString("Dashboard of %1 run(s)").arg(count), [&](const QString& path) {
        return writeDashboard(trendsByLane(std::move(*runs)), title, path);
    });
    return files.allWritten() ? ExitCode::Success : ExitCode::Failure;
}

} // namespace

Command historyAddCommand() {
    using enum Option::Takes;
    return {
        .name = "history add",
        .operands = {"STORE", "NAME=REPORT..."},
        .summary =
            "Records a run from each install's TRX report, the baseline first. A red run is exit 0 too.",
        .options = {{"id", Text, "ID", "Names the run, and replaces the one of that id in its lane.", true},
                    laneOption(),
                    {"date", Text, "DATE", "ISO 8601, in UTC unless it has a zone (default: now)."},
                    {"label", Texts, "KEY=VALUE", "Shown with the run. The label 'build' names its build."},
                    {"expect", Text, "FILE", "Known divergences, which leave the verdict green."}},
        .run = runHistoryAdd};
}

Command historyImportCommand() {
    return {.name = "history import",
            .operands = {"STORE", "FILE"},
            .summary = "Records the runs of a history file of StratumParity.",
            .options = {laneOption()},
            .run = runHistoryImport};
}

Command historySiteCommand() {
    return {.name = "history site",
            .operands = {"STORE"},
            .summary = "Writes the dashboard: one page that works offline.",
            .options = {{"out", Option::Takes::Text, "FILE", "The page to write.", true},
                        {"title", Option::Takes::Text, "TEXT", "The page's heading."}},
            .run = runHistorySite};
}

} // namespace atlas
