#include "core/report/junit_writer.h"

#include "core/base/text.h"
#include "core/results/run_failure.h"
#include "core/results/suites.h"
#include "core/trx/trx_values.h"
#include "core/xml/xml_output.h"

#include <algorithm>
#include <map>

namespace atlas {
namespace {

struct JunitSuite {
    std::vector<const TestResult*> results;
    Counts counts;
    Duration time{};
    std::optional<Timestamp> start;

    void add(const TestResult& result) {
        results.push_back(&result);
        counts.add(result.outcome);
        time += result.duration.value_or(Duration());
        if (result.start)
            start = std::min(start.value_or(*result.start), *result.start);
    }
};

QString junitSeconds(Duration time) {
    return formatDecimal(toSeconds(time), 3);
}

void openSuite(XmlOutput& xml, const QString& name, const JunitSuite& suite, int errors) {
    // The format's timestamps have neither a fraction nor a zone.
    constexpr int upToSeconds = 19;
    xml.open("testsuite",
             {{"name", name},
              {"tests", QString::number(suite.counts.total() + errors)},
              {"failures", QString::number(suite.counts.failed)},
              {"errors", QString::number(errors)},
              {"skipped", QString::number(suite.counts.skipped)},
              {"time", junitSeconds(suite.time)},
              {"timestamp",
               suite.start ? std::optional(formatTimestamp(*suite.start).left(upToSeconds)) : std::nullopt}});
}

/// Jenkins's schema allows these attributes on the root, and no others.
void openRoot(XmlOutput& xml, const QString& name, const JunitSuite& whole, int errors) {
    xml.open("testsuites", {{"name", name},
                            {"tests", QString::number(whole.counts.total() + errors)},
                            {"failures", QString::number(whole.counts.failed)},
                            {"errors", QString::number(errors)},
                            {"time", junitSeconds(whole.time)}});
}

void writeTestCase(XmlOutput& xml, const QString& className, const TestResult& result,
                   const char* failureElement) {
    xml.open("testcase", {{"classname", className},
                          {"name", result.name},
                          {"time", junitSeconds(result.duration.value_or(Duration()))}});
    if (result.outcome == Outcome::Failed) {
        const QString detail = result.stack.isEmpty() ? result.message : result.message + '\n' + result.stack;
        xml.leaf(failureElement, {{"message", result.message.section('\n', 0, 0).trimmed()}}, detail);
    } else if (result.outcome == Outcome::Skipped) {
        xml.leaf("skipped", {{"message", result.message}});
    }
    if (result.output)
        xml.leaf("system-out", {}, *result.output);
    if (!result.serverLog.isEmpty())
        xml.leaf("system-err", {}, QString("Server log: " + result.serverLog));
    xml.close();
}

} // namespace

Status writeJunit(const Report& report, const QString& path) {
    JunitSuite whole;
    const QSet<QString> sharedClasses = classesInSeveralSuites(report.results);
    std::map<std::pair<QString, QString>, JunitSuite> classes; // By name, and by suite where that is needed.
    for (const TestResult& result : report.results) {
        whole.add(result);
        classes[{result.className.isEmpty() ? "(no class)" : result.className,
                 sharedClasses.contains(result.className) ? suiteKey(result) : QString()}]
            .add(result);
    }
    const auto failure = abortedRunResult(report);
    return writeXmlFile(path, [&](XmlOutput& xml) {
        openRoot(xml, trxRunName(report.shard), whole, failure ? 1 : 0);
        for (const auto& [key, suite] : classes) {
            const QString name =
                key.second.isEmpty()
                    ? key.first
                    : qualifiedBySuite(suiteName(suite.results.front()->assembly), key.first);
            openSuite(xml, name, suite, 0);
            for (const TestResult* result : suite.results)
                writeTestCase(xml, name, *result, "failure");
            xml.close();
        }
        if (failure || !report.runOutput.isEmpty()) {
            openSuite(xml, "(run)", {}, failure ? 1 : 0);
            if (failure)
                writeTestCase(xml, "(run)", *failure, "error");
            if (!report.runOutput.isEmpty())
                xml.leaf("system-out", {}, report.runOutput);
            xml.close();
        }
        xml.close();
    });
}

} // namespace atlas
