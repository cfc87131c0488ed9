#include "core/trx/trx_writer.h"

#include "core/report/xml_output.h"
#include "core/results/run_failure.h"
#include "core/trx/trx_values.h"

#include <QSet>
#include <QSysInfo>
#include <QUuid>

namespace atlas {
namespace {

constexpr auto trxNamespace = "http://microsoft.com/schemas/VisualStudio/TeamTest/2010";
constexpr auto unitTestType = "13cdc9d9-ddb5-4fa4-a97d-d965ccfc6d4b";
constexpr auto resultsNotInAList = "8c84fa94-04c1-424b-9868-57a2d4851a1d";
constexpr auto allLoadedResults = "19431567-8539-422a-85d7-44ee4e166bda";

struct ResultIds {
    QString test;
    QString execution;
};

QString newGuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString stableTestId(const TestResult& result) {
    static const QUuid scope = QUuid::fromString(QLatin1String(unitTestType));
    return QUuid::createUuidV5(scope, result.className + QChar(0) + result.name)
        .toString(QUuid::WithoutBraces);
}

std::optional<QString> timestampIfAny(std::optional<Timestamp> time) {
    return time ? std::optional(formatTimestamp(*time)) : std::nullopt;
}

void writeResultOutput(XmlOutput& xml, const TestResult& result) {
    const bool hasStack = result.outcome == Outcome::Failed || !result.stack.isEmpty();
    const bool hasErrorInfo = hasStack || !result.message.isEmpty();
    if (!result.output && !hasErrorInfo)
        return;
    xml.open("Output");
    if (result.output)
        xml.leaf("StdOut", {}, *result.output);
    if (hasErrorInfo) {
        xml.open("ErrorInfo");
        xml.leaf("Message", {}, result.message);
        if (hasStack)
            xml.leaf("StackTrace", {}, result.stack);
        xml.close();
    }
    xml.close();
}

void writeResults(XmlOutput& xml, const Report& report, const std::vector<ResultIds>& ids) {
    const QString computer = QSysInfo::machineHostName();
    xml.open("Results");
    for (size_t at = 0; at < ids.size(); ++at) {
        const TestResult& result = report.results[at];
        const char* outcome = result.outcome == Outcome::Passed   ? "Passed"
                              : result.outcome == Outcome::Failed ? "Failed"
                                                                  : "NotExecuted";
        xml.open(
            "UnitTestResult",
            {{"executionId", ids[at].execution},
             {"testId", ids[at].test},
             {"testName", result.name},
             {"computerName", computer},
             {"duration", result.duration ? std::optional(formatTimeSpan(*result.duration)) : std::nullopt},
             {"startTime", timestampIfAny(result.start)},
             {"endTime", timestampIfAny(result.end)},
             {"testType", unitTestType},
             {"outcome", outcome},
             {"testListId", resultsNotInAList},
             {"relativeResultsDirectory", ids[at].execution}});
        writeResultOutput(xml, result);
        if (!result.serverLog.isEmpty()) {
            xml.open("ResultFiles");
            xml.leaf("ResultFile", {{"path", result.serverLog}});
            xml.close();
        }
        xml.close();
    }
    xml.close();
}

void writeDefinitions(XmlOutput& xml, const Report& report, const std::vector<ResultIds>& ids) {
    QSet<QString> defined;
    xml.open("TestDefinitions");
    for (size_t at = 0; at < ids.size(); ++at) {
        if (defined.contains(ids[at].test))
            continue;
        defined.insert(ids[at].test);
        const TestResult& result = report.results[at];
        xml.open("UnitTest", {{"name", result.name}, {"storage", result.assembly}, {"id", ids[at].test}});
        xml.leaf("Execution", {{"id", ids[at].execution}});
        xml.leaf("TestMethod", {{"codeBase", result.assembly},
                                {"adapterTypeName", "executor://atlas-explorer/"},
                                {"className", result.className},
                                {"name", result.method.isEmpty() ? result.name : result.method}});
        xml.close();
    }
    xml.close();
}

void writeEntries(XmlOutput& xml, const std::vector<ResultIds>& ids) {
    xml.open("TestEntries");
    for (const ResultIds& id : ids)
        xml.leaf("TestEntry",
                 {{"testId", id.test}, {"executionId", id.execution}, {"testListId", resultsNotInAList}});
    xml.close();
}

void writeLists(XmlOutput& xml) {
    xml.open("TestLists");
    xml.leaf("TestList", {{"name", "Results Not in a List"}, {"id", resultsNotInAList}});
    xml.leaf("TestList", {{"name", "All Loaded Results"}, {"id", allLoadedResults}});
    xml.close();
}

void writeSummary(XmlOutput& xml, const Report& report, const QString& finish) {
    const Counts counts = countOutcomes(report.results);
    const auto failure = runFailure(report);
    xml.open("ResultSummary", {{"outcome", failure || counts.failed > 0 ? "Failed" : "Completed"}});
    xml.leaf("Counters", {{"total", QString::number(counts.total())},
                          {"executed", QString::number(counts.passed + counts.failed)},
                          {"passed", QString::number(counts.passed)},
                          {"failed", QString::number(counts.failed)},
                          {"error", "0"},
                          {"timeout", "0"},
                          {"aborted", "0"},
                          {"inconclusive", "0"},
                          {"passedButRunAborted", "0"},
                          {"notRunnable", "0"},
                          {"notExecuted", QString::number(counts.skipped)},
                          {"disconnected", "0"},
                          {"warning", "0"},
                          {"completed", "0"},
                          {"inProgress", "0"},
                          {"pending", "0"}});
    if (!report.runOutput.isEmpty()) {
        xml.open("Output");
        xml.leaf("StdOut", {}, report.runOutput);
        xml.close();
    }
    if (failure) {
        xml.open("RunInfos");
        xml.open(
            "RunInfo",
            {{"computerName", QSysInfo::machineHostName()}, {"outcome", "Error"}, {"timestamp", finish}});
        xml.leaf("Text", {}, *failure);
        xml.close();
        xml.close();
    }
    xml.close();
}

} // namespace

Status writeTrx(const Report& report, const QString& path) {
    std::vector<ResultIds> ids;
    ids.reserve(report.results.size());
    for (const TestResult& result : report.results)
        ids.push_back({stableTestId(result), newGuid()});
    const Timestamp finishTime = report.finish.value_or(report.start.value_or(now()));
    const QString start = formatTimestamp(report.start.value_or(finishTime));
    const QString finish = formatTimestamp(finishTime);

    return writeXmlFile(path, [&](XmlOutput& xml) {
        xml.open("TestRun", {{"id", newGuid()}, {"name", trxRunName(report.shard)}, {"xmlns", trxNamespace}});
        xml.leaf("Times", {{"creation", start}, {"queuing", start}, {"start", start}, {"finish", finish}});
        if (!ids.empty()) {
            writeResults(xml, report, ids);
            writeDefinitions(xml, report, ids);
            writeEntries(xml, ids);
        }
        writeLists(xml);
        writeSummary(xml, report, finish);
        xml.close();
    });
}

} // namespace atlas
