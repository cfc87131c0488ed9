#include "core/trx/trx_reader.h"
#include "core/trx/trx_values.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QStringEncoder>

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

namespace {

Expected<Report> parsed(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return parseTrx(buffer);
}

/// Each result as "class/name:outcome:message", or the error.
QString digest(const QByteArray& bytes) {
    const auto report = parsed(bytes);
    if (!report)
        return "error: " + report.error().message;
    QStringList results;
    for (const TestResult& result : report->results)
        results +=
            result.className + '/' + result.name + ':' + outcomeName(result.outcome) + ':' + result.message;
    return results.join(' ');
}

QByteArray encoded(const QByteArray& utf8, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString::fromUtf8(utf8));
}

} // namespace

class TrxReaderTest : public QObject {
    Q_OBJECT
private slots:
    /// The long one crosses many of the reader's pieces.
    void readsEveryVariantAlike() {
        for (const int count : {1, 3000}) {
            QByteArray results = "<Results>\n";
            QByteArray definitions = "<TestDefinitions>\n";
            QStringList expected;
            for (int at = 0; at < count; ++at) {
                const QByteArray id =
                    QByteArray::number(0xa0000000U + at, 16) + "-aaaa-bbbb-cccc-dddddddddddd";
                const QByteArray number = QByteArray::number(at);
                results += "<R testName='Ö" + number + "' testId='" + id +
                           "' outcome='Failed'><Output><ErrorInfo>" +
                           "<Message>a &lt;R&gt;\nb</Message></ErrorInfo></Output></R>\n";
                definitions +=
                    "<U id='" + id.toUpper() + "'><TestMethod className='C" + number + ", Lib'/></U>\n";
                expected += QString("C%1/Ö%1:failed:a <R>\nb").arg(at);
            }
            results += "</Results>";
            definitions += "</TestDefinitions>";
            const QByteArray plain = testRun(results + definitions);
            const auto with = [&plain](const char* from, const char* to) {
                return QByteArray(plain).replace(from, to);
            };
            const QByteArrayList variants{
                plain,
                testRun(definitions + results),
                encoded(plain, QStringConverter::Utf8),
                encoded(plain, QStringConverter::Utf16LE),
                encoded(plain, QStringConverter::Utf16BE),
                "<?xml version='1.0' encoding='ISO-8859-1'?>" + QString::fromUtf8(plain).toLatin1(),
                with("\n", "\r\n"),
                with("'Failed'", "'FAILED'"),
                with("&lt;R&gt;", "<![CDATA[<R>]]>"),
                with("</R>", "</R><!-- <R testName='x'/></Results> -->"),
                with("<", "<t:").replace("<t:/", "</t:").replace("xmlns=", "xmlns:t=")};
            for (const QByteArray& variant : variants)
                QVERIFY2(digest(variant) == expected.join(' '), variant.left(300));
        }
    }

    void aPieceMayEndAtAnyByte() {
        const QByteArray items =
            "<R testName='A&#x0;&amp;' outcome='Passed'><InnerResults><R testName='B'><Output>"
            "<ErrorInfo><Message><![CDATA[<R>]]></Message></ErrorInfo></Output></R></InnerResults>"
            "</R><!-- <R> --></Results><Results><R testName='C'/></Results><ResultSummary/>";
        for (qsizetype shift = 0; shift < items.size() + 140; ++shift) {
            const QByteArray filler = "<Results><R x='" + QByteArray((96 << 10) - 60 - shift, 'x') + "'/>";
            QCOMPARE(digest(testRun(filler + items)), "/A\\u0000&:passed: /B:failed:<R> /C:failed:");
        }
    }

    void aWideEncodingKeepsNulReferencesAndSplitCharacters() {
        const QString name = QString("🐑").repeated(100'000);
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf32BE}) {
            for (const char* shift : {"", " "}) {
                const QByteArray report = testRun("<Results" + QByteArray(shift) + "><R testName='" +
                                                  name.toUtf8() + "&#x0;z'/></Results>");
                QVERIFY(digest(encoded(report, encoding)) == '/' + name + "\\u0000z:failed:");
            }
        }
    }

    void countsWhatOtherProducersWrite() {
        QCOMPARE(
            digest("<TestRun><Results><WebTestResult testName='W' outcome='passedButRunAborted'/>"
                   "<R testName='None'/><R testName='T' outcome='Timeout'/><R testName='I' "
                   "outcome='Inconclusive'/>"
                   "<R outcome='Failed'/><R testName='&#x1F;&#0;z' outcome='Passed'/></Results></TestRun>"),
            "/W:passed: /None:failed: /T:failed: /I:skipped: /\x1f\\u0000z:passed:");
    }

    void neverExpandsEntities() {
        QCOMPARE(digest("<!DOCTYPE TestRun [<!ENTITY e 'grown'>]>" +
                        testRun("<Results><R testName='&e;'/></Results>")),
                 "/&e;:failed:");
    }

    void refusesWithTheCause() {
        const QByteArray whole = testRun("<Results><R testName='A'><Output/></R></Results>");
        for (qsizetype size = 2; size < whole.size(); ++size)
            VERIFY_CONTAINS(digest(whole.left(size)), "cut short");
        const QByteArray many = QByteArray("<R testName='A'/>").repeated(20'000);
        VERIFY_CONTAINS(digest(testRun("<Results>" + many + "<R></Q>" + many + "</Results>")),
                        "near byte 3400");
        VERIFY_CONTAINS(digest(testRun("<Results>" + many + "</Results>").chopped(3)), "cut short");
        VERIFY_CONTAINS(digest(""), "empty");
        VERIFY_CONTAINS(digest("{}"), "not XML");
        VERIFY_CONTAINS(digest("<testsuites/>"), "<testsuites>");
        VERIFY_CONTAINS(digest(whole + whole), "more than one");
        VERIFY_CONTAINS(digest(testRun(QByteArray("<a>").repeated(1'000'000))), "limit of 200");
        const ReportFolder folder;
        VERIFY_CONTAINS(readTrx(folder.path(".")).error().message, "folder");
    }

    void admitsAMergeOfManyFullShardsAndRefusesMore() {
        struct Claiming : QBuffer {
            qint64 claimed = 0;
            qint64 size() const override { return claimed; }
        };
        for (const qint64 size : {41 * (qint64(256) << 20), maxTrxSize + 1}) {
            Claiming input;
            input.claimed = size;
            input.setData(testRun("<Results><R testName='A'/></Results>"));
            input.open(QIODevice::ReadOnly);
            const auto report = parseTrx(input);
            QCOMPARE(report ? "read" : report.error().message,
                     size > maxTrxSize ? "it is larger than the limit of 16 GiB" : "read");
        }
    }

    void countersAboveTheResultsMeanThatResultsAreLost() {
        const auto errorOf = [](const QByteArray& counters) {
            return parsed(
                       testRun("<Results><R testName='A' outcome='Passed'/><R testName='B' outcome='Failed'/>"
                               "</Results><ResultSummary outcome='Failed'><Counters " +
                               counters + "/></ResultSummary>"))
                ->runError.value_or("none");
        };
        QCOMPARE(errorOf("total='2' failed='1'"), "none");
        QCOMPARE(errorOf("total='3' failed='1'"),
                 "The report counts 3 result(s) and 1 failure(s), but lists 2 and 1.");
        VERIFY_CONTAINS(errorOf("total='2' failed='1' timeout='1'"), "2 failure(s)");
    }

    void tellsARunErrorFromAnOrdinaryFailure() {
        const auto errorOf = [](const QByteArray& result, const QByteArray& summary, const QByteArray& text,
                                const QByteArray& level = "Error") {
            return parsed(testRun("<Results><R testName='A' outcome='" + result +
                                  "'/></Results><ResultSummary outcome='" + summary +
                                  "'><RunInfos><RunInfo outcome='" + level + "'><Text>" + text +
                                  "</Text></RunInfo></RunInfos></ResultSummary>"))
                ->runError.value_or("none");
        };
        QCOMPARE(errorOf("Passed", "Failed", "host crashed"), "host crashed");
        QCOMPARE(errorOf("Passed", "timeout", ""), "");
        QCOMPARE(errorOf("Passed", "Warning", "odd"), "none");
        QCOMPARE(errorOf("Failed", "Failed", "[xUnit.net 00:00:00.39] A [FAIL]"), "none");
        QCOMPARE(errorOf("Failed", "Failed", "host crashed"), "host crashed");
        QCOMPARE(errorOf("Failed", "Failed", "Test host process crashed", "Warning"),
                 "Test host process crashed");
        QCOMPARE(errorOf("Failed", "Failed", "[xUnit.net 00:00:00.39] B [SKIP]", "Warning"), "none");
        QCOMPARE(errorOf("Failed", "Failed", "Ns.C: in Dispose [FAIL]"), "Ns.C: in Dispose [FAIL]");
    }

    void readsTimes() {
        QCOMPARE(parseTimeSpan("1.02:03:04.5").value(), Duration(26h + 3min + 4500ms));
        QCOMPARE(parseTimeSpan("00:00:00.123456789").value(), Duration(1'234'567));
        for (const char* bad :
             {"", "5", "00:60:00", "24:00:00", "-00:00:01", "00:00:01s", "99999999.00:00:00"})
            QVERIFY2(!parseTimeSpan(bad), bad);
        const auto again = [](const char* text) { return formatTimestamp(parseTimestamp(text).value()); };
        QCOMPARE(again("2026-05-17T23:09:41.9999999-07:00"), "2026-05-18T06:09:41.9999999+00:00");
        QCOMPARE(again("2024-03-01T01:00:00.0000001+05:30"), "2024-02-29T19:30:00.0000001+00:00");
        QCOMPARE(again("2024-03-01T01:00:00.5+0530"), "2024-02-29T19:30:00.5000000+00:00");
        QCOMPARE(again("2026-03-29T02:30:00"), "2026-03-29T02:30:00.0000000+00:00");
        QCOMPARE(again("2026-07-13"), "2026-07-13T00:00:00.0000000+00:00");
        for (const char* bad : {"", "13/07/2026", "13.07.2026", "2026-07-13.5", "2026-02-30",
                                "2026-02-30T01:00:00.0000000+00:00", "2026-02-03T01:60:00.0000000+00:00"})
            QVERIFY2(!parseTimestamp(bad), bad);
    }
};

ATLAS_TEST(TrxReaderTest)
#include "trx_reader_test.moc"
