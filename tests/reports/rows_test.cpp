#include "core/diff/diff_formats.h"
#include "core/history/store.h"
#include "core/parity/parity_formats.h"
#include "core/trx/trx_reader.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;

/// Rows of a theory that share a name, as when xUnit cuts their arguments short.
class RowsTest : public QObject {
    Q_OBJECT
    ReportFolder folder;

    /// From letters such as "ppf", one for each row of the test T.
    static Report rows(const QString& letters) {
        QString words = "Other:p";
        for (const QChar letter : letters)
            words += QString(" T:") + letter;
        return reportOf(words);
    }

    Report written(const Report& report) const { return *readTrx(folder.trx("written.trx", report)); }

    /// One id for all rows, as Atlas Explorer first wrote them, and as `dotnet test` writes rows that xUnit
    /// cannot serialise.
    Report withOneId(const QString& letters) const {
        QByteArray results = "<Results><R testName='Other' testId='o' outcome='Passed'/>";
        for (const QChar letter : letters)
            results += QByteArray("<R testName='T' testId='t' outcome='") +
                       (letter == 'p' ? "Passed" : "Failed") + "'/>";
        return *readTrx(folder.put("one-id.trx", testRun(results + "</Results>")));
    }

    static Bucket bucket(const Report& before, const Report& after) {
        return diffReports(before, after).entries.back().bucket;
    }

    static Parity compared(const QString& vanilla, const QString& fork, const QString& expected = {}) {
        return compareInstalls({{"vanilla", rows(vanilla)}, {"fork", rows(fork)}},
                               {*parseExpectations(expected)});
    }

private slots:
    void eachRowHasItsOwnIdInEveryRunAndMerge() {
        const auto ids = [](const Report& report) {
            QList<QUuid> all;
            for (const TestResult& result : report.results)
                all += result.testId;
            return all;
        };
        const Report first = written(rows("ppf"));
        const QList<QUuid> firstIds = ids(first);
        QCOMPARE(QSet<QUuid>(firstIds.begin(), firstIds.end()).size(), 4);
        QCOMPARE(ids(written(rows("fpp"))), firstIds);
        QCOMPARE(ids(written(first)), firstIds);
    }

    void moreFailingRowsOrFewerRowsAreRegressions() {
        using enum Bucket;
        const std::vector<std::tuple<QString, QString, Bucket>> cases{
            {"ppf", "pff", NewFailure}, {"f", "ff", NewFailure},      {"ppp", "p", Vanished},
            {"ppf", "pf", Vanished},    {"pff", "ppf", StillFailing}, {"ppf", "ppp", Fixed},
            {"pp", "ppp", Unchanged},   {"pp", "ps", NewSkip}};
        for (const auto& [before, after, expected] : cases) {
            QCOMPARE(bucket(rows(before), rows(after)), expected);
            QCOMPARE(bucket(written(rows(before)), written(rows(after))), expected);
            QVERIFY(!diffReports(rows(before), rows(after)).symmetric());
            QVERIFY(!compared(before, after).holds());
        }
    }

    void saysHowTheRowsChanged() {
        const QStringList diff{"diff", folder.trx("a.trx", rows("ppp")), folder.trx("b.trx", rows("p"))};
        const Finished run = runAtlas(diff);
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(
            run.out,
            "Vanished (1):\n  T (passed in baseline)\n     Rows of this name: 3 passed -> 1 passed\n");
        VERIFY_CONTAINS(compactJson(runAtlas(diff + QStringList{"--json"}).out),
                        R"("vanished":[{"test":"T","baseline":"passed","baselineRows":{"passed":3,)");
        VERIFY_CONTAINS(parityText(compared("ppp", "pf")), "  3 passed  1 passed, 1 failed  T\n");
    }

    void rowsUnderOneIdCompareWithLaterReports() {
        QVERIFY(diffReports(withOneId("ppff"), written(rows("ffpp"))).symmetric());
        QVERIFY(diffReports(written(rows("ffpp")), written(withOneId("ppff"))).symmetric());
        QCOMPARE(bucket(withOneId("ppff"), written(rows("pfff"))), Bucket::NewFailure);
        QCOMPARE(bucket(withOneId("pppp"), written(rows("pp"))), Bucket::Vanished);
    }

    void attemptsAreNoRows() {
        QVERIFY(diffReports(withOneId("f"), withOneId("ffp")).symmetric());
        QVERIFY(diffReports(written(withOneId("pp")), written(rows("p"))).symmetric());
    }

    void anEntryExcusesAsManyRowsAsItSays() {
        QVERIFY(compared("ppp", "ppf", "fork failed T\n why").holds());
        const Parity more = compared("ppp", "pff", "fork failed T\n why");
        QVERIFY(!more.holds());
        VERIFY_CONTAINS(more.stale.at(0).cause, "failed*2");
        QVERIFY(compared("ppp", "pff", "fork failed*2 T\n why").holds());
        QVERIFY(!compared("ppp", "f", "fork failed T\n why").holds());
        QVERIFY(compared("ppp", "f", "fork failed T\n why\nfork absent*2 T\n why").holds());
        QVERIFY(!compared("ppp", "", "fork absent T\n why").holds());
        QVERIFY(!compared("pss", "ppf", "fork failed T\n why").holds());
        QVERIFY(!compared("ppf", "pff", "vanilla failed T\n why\nfork failed*2 T\n why").holds());
    }

    void theMetricsOfEveryRowAreKept() {
        Report report = rows("pf");
        report.results[1].output = "ATLAS_METRIC first=1 both=1";
        report.results[2].output = "ATLAS_METRIC second=2 both=2";
        const Parity parity = compareInstalls({{"a", report}});
        QCOMPARE(parity.rows.front().cells[0].metrics, Metrics({{"first", 1}, {"second", 2}, {"both", 2}}));
    }

    void historyRecordsTheRows() {
        const QString store = folder.path("store");
        runAtlas({"history", "add", store, "a=" + folder.trx("a.trx", rows("ppp")),
                  "b=" + folder.trx("b.trx", rows("p")), "--id", "1"});
        const RecordedRun run = readRuns(store)->at(0);
        QVERIFY(!run.green);
        QCOMPARE(run.scenarios.at(1).results[0].rows.value().passed, 3);
    }
};

ATLAS_TEST(RowsTest)
#include "rows_test.moc"
