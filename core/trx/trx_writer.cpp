#include "core/trx/trx_writer.h"

#include "core/results/run_failure.h"
#include "core/results/suites.h"
#include "core/trx/trx_values.h"
#include "core/xml/xml_output.h"

#include <QHash>
#include <QSysInfo>
#include <QUuid>

namespace atlas {
namespace {

constexpr auto trxNamespace = u"http://microsoft.com/schemas/VisualStudio/TeamTest/2010";
constexpr auto unitTestType = u"13cdc9d9-ddb5-4fa4-a97d-d965ccfc6d4b";
constexpr auto resultsNotInAList = u"8c84fa94-04c1-424b-9868-57a2d4851a1d";
constexpr auto allLoadedResults = u"19431567-8539-422a-85d7-44ee4e166bda";

/// A result, with the ids that it is written under.
struct ListedResult {
    const TestResult* result = nullptr;
    QString testId;
    QString executionId;
    bool definesTest = false; ///< It is the first result of its test id.
};

QString guidText(const QUuid& id) {
    return id.toString(QUuid::WithoutBraces);
}

/// Counts on from a random id, which spares a system call for each result.
QString nextExecutionId(QUuid& last) {
    ++last.data1;
    return guidText(last);
}

QUuid hashedId(const QString& text) {
    static const QUuid scope = QUuid::fromString(QStringView(unitTestType));
    return QUuid::createUuidV5(scope, text);
}

/// A test id is made from the class and the name, so that it is the same in every run. The suite is added
/// where the class is in two, and the row's position where rows share a name. Attempts keep one id.
std::vector<ListedResult> listResults(const std::vector<TestResult>& results) {
    QUuid executionId = QUuid::createUuid();
    const QSet<QString> sharedClasses = classesInSeveralSuites(results);
    QHash<QUuid, int> rowsSoFar;
    QHash<std::pair<QUuid, QUuid>, int> rowOfReadId;
    std::vector<ListedResult> listed;
    listed.reserve(results.size() + 1);
    for (const TestResult& result : results) {
        QString identity = result.className + QChar(0) + result.name;
        if (sharedClasses.contains(result.className))
            identity += QChar(0) + suiteKey(result);
        const QUuid first = hashedId(identity);
        int& rows = rowsSoFar[first];
        const int row = rowOfReadId.value({first, result.testId}, rows);
        const bool isNewRow = row == rows;
        rows += isNewRow ? 1 : 0;
        if (!result.testId.isNull())
            rowOfReadId.insert({first, result.testId}, row);
        const QUuid id = row == 0 ? first : hashedId(identity + QChar(1) + QString::number(row));
        listed.push_back({&result, guidText(id), nextExecutionId(executionId), isNewRow});
    }
    return listed;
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

void writeResults(XmlOutput& xml, const std::vector<ListedResult>& results) {
    const QString computer = QSysInfo::machineHostName();
    xml.open("Results");
    for (const ListedResult& listed : results) {
        const TestResult& result = *listed.result;
        const char16_t* outcome = result.outcome == Outcome::Passed   ? u"Passed"
                                  : result.outcome == Outcome::Failed ? u"Failed"
                                                                      : u"NotExecuted";
        xml.open(
            "UnitTestResult",
            {{"executionId", listed.executionId},
             {"testId", listed.testId},
             {"testName", result.name},
             {"computerName", computer},
             {"duration", result.duration ? std::optional(formatTimeSpan(*result.duration)) : std::nullopt},
             {"startTime", timestampIfAny(result.start)},
             {"endTime", timestampIfAny(result.end)},
             {"testType", unitTestType},
             {"outcome", outcome},
             {"testListId", resultsNotInAList},
             {"relativeResultsDirectory", listed.executionId}});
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

void writeDefinitions(XmlOutput& xml, const std::vector<ListedResult>& results) {
    xml.open("TestDefinitions");
    for (const ListedResult& listed : results) {
        if (!listed.definesTest)
            continue;
        const TestResult& result = *listed.result;
        xml.open("UnitTest", {{"name", result.name}, {"storage", result.assembly}, {"id", listed.testId}});
        xml.leaf("Execution", {{"id", listed.executionId}});
        xml.leaf("TestMethod", {{"codeBase", result.assembly},
                                {"adapterTypeName", u"executor://atlas-explorer/"},
                                {"className", result.className},
                                {"name", result.method.isEmpty() ? result.name : result.method}});
        xml.close();
    }
    xml.close();
}

void writeEntries(XmlOutput& xml, const std::vector<ListedResult>& results) {
    xml.open("TestEntries");
    for (const ListedResult& listed : results)
        xml.leaf("TestEntry", {{"testId", listed.testId},
                               {"executionId", listed.executionId},
                               {"testListId", resultsNotInAList}});
    xml.close();
}

void writeLists(XmlOutput& xml) {
    xml.open("TestLists");
    xml.leaf("TestList", {{"name", u"Results Not in a List"}, {"id", resultsNotInAList}});
    xml.leaf("TestList", {{"name", u"All Loaded Results"}, {"id", allLoadedResults}});
    xml.close();
}

void writeSummary(XmlOutput& xml, const Report& report, const Counts& counts, const QString& finish) {
    const auto failure = runFailure(report);
    xml.open("ResultSummary", {{"outcome", failure || counts.failed > 0 ? u"Failed" : u"Completed"}});
    xml.leaf("Counters", {{"total", QString::number(counts.total())},
                          {"executed", QString::number(counts.passed + counts.failed)},
                          {"passed", QString::number(counts.passed)},
                          {"failed", QString::number(counts.failed)},
                          {"error", u"0"},
                          {"timeout", u"0"},
                          {"aborted", u"0"},
                          {"inconclusive", u"0"},
                          {"passedButRunAborted", u"0"},
                          {"notRunnable", u"0"},
                          {"notExecuted", QString::number(counts.skipped)},
                          {"disconnected", u"0"},
                          {"warning", u"0"},
                          {"completed", u"0"},
                          {"inProgress", u"0"},
                          {"pending", u"0"}});
    if (!report.runOutput.isEmpty()) {
        xml.open("Output");
        xml.leaf("StdOut", {}, report.runOutput);
        xml.close();
    }
    if (failure) {
        xml.open("RunInfos");
        xml.open(
            "RunInfo",
            {{"computerName", QSysInfo::machineHostName()}, {"outcome", u"Error"}, {"timestamp", finish}});
        xml.leaf("Text", {}, *failure);
        xml.close();
        xml.close();
    }
    xml.close();
}

} // namespace

Status writeTrx(const Report& report, const QString& path) {
    const Timestamp finishTime = report.finish.value_or(report.start.value_or(now()));
    const QString start = formatTimestamp(report.start.value_or(finishTime));
    const QString finish = formatTimestamp(finishTime);
    std::vector<ListedResult> results = listResults(report.results);
    Counts counts = countOutcomes(report.results);
    // Most consumers read only the results, so a run that failed needs a failed one.
    auto standIn = counts.failed == 0 ? abortedRunResult(report) : std::nullopt;
    if (standIn) {
        standIn->duration = Duration();
        standIn->start = standIn->end = finishTime;
        results.push_back(
            {&*standIn, guidText(hashedId(standIn->name)), guidText(QUuid::createUuid()), true});
        counts.add(standIn->outcome);
    }

    const auto write = [&](XmlOutput& xml) {
        xml.open("TestRun", {{"id", guidText(QUuid::createUuid())},
                             {"name", trxRunName(report.shard) +
                                          (report.install.isEmpty() ? QString() : " on " + report.install)},
                             {"xmlns", trxNamespace}});
        xml.leaf("Times", {{"creation", start}, {"queuing", start}, {"start", start}, {"finish", finish}});
        if (!results.empty()) {
            writeResults(xml, results);
            writeDefinitions(xml, results);
            writeEntries(xml, results);
        }
        writeLists(xml);
        writeSummary(xml, report, counts, finish);
        xml.close();
    };
    return writeXmlFile(path, write, maxTrxSize);
}

} // namespace atlas
