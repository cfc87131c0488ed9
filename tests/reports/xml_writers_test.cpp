#include "core/report/junit_writer.h"
#include "core/trx/trx_reader.h"
#include "core/xml/xml_output.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QDomDocument>
#include <QRandomGenerator>

using namespace atlas;
using namespace atlas::test;

namespace {

/// Text to write, and what a reader should get back.
std::pair<QString, QString> awkwardText(QRandomGenerator& random) {
    static const QList<std::pair<QString, QString>> pieces{{"a", "a"},
                                                           {" ", " "},
                                                           {"\r\n", "\r\n"},
                                                           {"\r", "\r"},
                                                           {"\t", "\t"},
                                                           {"<&\"'>", "<&\"'>"},
                                                           {"]]>", "]]>"},
                                                           {"&#x0;", "&#x0;"},
                                                           {"é😀", "é😀"},
                                                           {"\x1b", "\\u001B"},
                                                           {QString(QChar(0)), "\\u0000"},
                                                           {QString(QChar(0xD800)) + '.', "\\uD800."},
                                                           {QString(QChar(0xDC00)), "\\uDC00"},
                                                           {QString(QChar(0xFFFE)), "\\uFFFE"}};
    std::pair<QString, QString> text{"x", "x"};
    for (int count = random.bounded(6); count > 0; --count) {
        const auto& [written, read] = pieces[random.bounded(int(pieces.size()))];
        text = {text.first + written, text.second + read};
    }
    return {text.first + 'x', text.second + 'x'};
}

QDomDocument strictlyRead(const QString& path) {
    QDomDocument document;
    return document.setContent(contents(path)) ? document : QDomDocument();
}

QDomElement nth(const QDomDocument& document, const char* tag, int index = 0) {
    return document.elementsByTagName(tag).at(index).toElement();
}

QString sectionNames(const QDomDocument& document) {
    QStringList names;
    for (auto child = document.documentElement().firstChildElement(); !child.isNull();
         child = child.nextSiblingElement())
        names += child.tagName();
    return names.join(' ');
}

} // namespace

class XmlWritersTest : public QObject {
    Q_OBJECT
    ReportFolder folder;

private slots:
    void whatWeWriteIsReadBack() {
        QRandomGenerator random(7);
        Report report{.start = now(),
                      .finish = now(),
                      .runOutput = "summary\r\n",
                      .runError = "boom",
                      .shard = Shard{2, 3}};
        std::vector<TestResult> expected;
        for (int at = 0; at < 300; ++at) {
            TestResult result{.className = "Ns.C",
                              .method = "M",
                              .assembly = "/a b/é.dll",
                              .outcome = Outcome(at % 3),
                              .duration = Duration(random.bounded(qint64(1) << 42)),
                              .start = now(),
                              .end = now(),
                              .output = "",
                              .serverLog = QDir::rootPath() + "server.log"};
            TestResult& back = expected.emplace_back(result);
            std::tie(result.name, back.name) = awkwardText(random);
            std::tie(result.message, back.message) = awkwardText(random);
            std::tie(result.stack, back.stack) = awkwardText(random);
            std::tie(*result.output, *back.output) = awkwardText(random);
            report.results.push_back(result);
        }
        const auto read = readTrx(folder.trx("all.trx", report));
        VERIFY_OK(read);
        const auto whole = [](const Report& r) {
            return std::tie(r.start, r.finish, r.runOutput, r.runError, r.shard);
        };
        QVERIFY(whole(*read) == whole(report));
        QCOMPARE(read->results.size(), expected.size());
        VERIFY_OK(writeJunit(report, folder.path("all.xml")));
        const QDomDocument trx = strictlyRead(folder.path("all.trx"));
        const QDomDocument junit = strictlyRead(folder.path("all.xml"));
        const auto fields = [](const TestResult& r) {
            return std::tie(r.name, r.className, r.method, r.assembly, r.outcome, r.duration, r.start, r.end,
                            r.message, r.stack, r.output, r.serverLog);
        };
        for (int at = 0; at < int(expected.size()); ++at) {
            QVERIFY2(fields(read->results[at]) == fields(expected[at]), qPrintable(expected[at].name));
            QCOMPARE(nth(trx, "UnitTestResult", at).attribute("testName"), expected[at].name);
            QCOMPARE(nth(trx, "Message", at).text(), expected[at].message);
            QCOMPARE(nth(junit, "system-out", at).text(), *expected[at].output);
        }
    }

    void trxHasWhatCiParsersNeed() {
        Report retried = reportOf("A:p A:f B:s");
        retried.results[0].testId = retried.results[1].testId = QUuid::createUuid();
        const QDomDocument trx = strictlyRead(folder.trx("a.trx", retried));
        QCOMPARE(sectionNames(trx), "Times Results TestDefinitions TestEntries TestLists ResultSummary");
        QCOMPARE(trx.elementsByTagName("UnitTest").size(), 2);
        QCOMPARE(trx.elementsByTagName("TestEntry").size(), 3);
        QCOMPARE(trx.elementsByTagName("StackTrace").size(), 1);
        const QDomElement first = nth(trx, "UnitTestResult");
        QCOMPARE(first.attribute("testId"), nth(trx, "UnitTestResult", 1).attribute("testId"));
        QVERIFY(first.attribute("executionId") != nth(trx, "UnitTestResult", 1).attribute("executionId"));
        QCOMPARE(first.attribute("executionId").size(), 36);
        QCOMPARE(nth(trx, "UnitTestResult", 2).attribute("outcome"), "NotExecuted");
        QCOMPARE(nth(trx, "ResultSummary").attribute("outcome"), "Failed");
        QCOMPARE(nth(trx, "Counters").attribute("executed"), "2");
        const QDomDocument later = strictlyRead(folder.trx("b.trx", reportOf("A:p")));
        QCOMPARE(nth(later, "UnitTest").attribute("id"), first.attribute("testId"));
        QCOMPARE(nth(later, "ResultSummary").attribute("outcome"), "Completed");
    }

    void onlyAnEmptyShardIsGreenWithoutResults() {
        const auto verdicts = [this](const Report& report) {
            const bool written = bool(writeJunit(report, folder.path("e.xml")));
            return nth(strictlyRead(folder.trx("e.trx", report)), "ResultSummary").attribute("outcome") +
                   ' ' +
                   (written ? nth(strictlyRead(folder.path("e.xml")), "testsuites").attribute("errors") : "");
        };
        QCOMPARE(verdicts({}), "Failed 1");
        QCOMPARE(verdicts({.shard = Shard{1, 1}}), "Failed 1");
        QCOMPARE(verdicts({.shard = Shard{1, 2}}), "Completed 0");
        QCOMPARE(sectionNames(strictlyRead(folder.path("e.trx"))), "Times TestLists ResultSummary");
        QCOMPARE(verdicts({.runError = "boom", .shard = Shard{1, 2}}), "Failed 1");
        QCOMPARE(verdicts({.results = reportOf("A:p").results, .runError = ""}), "Failed 1");
    }

    void aFailedRunHasAFailedResultThatIsNoTest() {
        for (const Report& report :
             {Report(), Report{.results = reportOf("A:p").results, .runError = "boom"}}) {
            const QDomDocument trx = strictlyRead(folder.trx("e.trx", report));
            const int tests = int(report.results.size());
            const QDomElement last = nth(trx, "UnitTestResult", tests);
            QCOMPARE(last.attribute("outcome"), "Failed");
            QCOMPARE(nth(trx, "UnitTest", tests).attribute("id"), last.attribute("testId"));
            QCOMPARE(nth(trx, "Counters").attribute("failed"), "1");
            const auto read = readTrx(folder.path("e.trx"));
            QCOMPARE(read->results.size(), report.results.size());
            QCOMPARE(abortCause(*read).value(), report.runError.value_or("No scenarios ran."));
        }
    }

    void writesNoFileThatIsTooLargeToRead() {
        const auto write = [](XmlOutput& xml) { xml.leaf("a", {}, QString(2000, 'x')); };
        VERIFY_CONTAINS(writeXmlFile(folder.path("large.xml"), write, 1000).error().message, "1000 bytes");
        QVERIFY(!QFile::exists(folder.path("large.xml")));
    }

    void junitHasASuiteForEachClass() {
        Report report = reportOf("A:p B:f C:s");
        report.results[1] = {.name = "B",
                             .className = "Ns.C",
                             .duration = std::chrono::milliseconds(1250),
                             .start = now(),
                             .message = "first\nsecond",
                             .stack = "at B"};
        VERIFY_OK(writeJunit(report, folder.path("j.xml")));
        const QDomDocument junit = strictlyRead(folder.path("j.xml"));
        QCOMPARE(nth(junit, "testsuites").attribute("tests"), "3");
        QStringList rootAttributes;
        for (int at = 0; at < junit.documentElement().attributes().size(); ++at)
            rootAttributes += junit.documentElement().attributes().item(at).nodeName();
        rootAttributes.sort();
        QCOMPARE(rootAttributes.join(' '), "errors failures name tests time"); // All that Jenkins allows.
        QCOMPARE(nth(junit, "testsuite").attribute("skipped"), "1");
        QCOMPARE(nth(junit, "testsuite", 1).attribute("failures"), "1");
        QCOMPARE(nth(junit, "testsuite", 1).attribute("time"), "1.250");
        QCOMPARE(nth(junit, "failure").attribute("message"), "first");
        QCOMPARE(nth(junit, "failure").text(), "first\nsecond\nat B");
    }
};

ATLAS_TEST(XmlWritersTest)
#include "xml_writers_test.moc"
