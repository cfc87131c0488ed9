#include "core/trx/trx_reader.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

class MergeCommandTest : public QObject {
    Q_OBJECT
    ReportFolder folder;
    const QString out = folder.path("merged.trx");

    Finished merge(const std::vector<Report>& reports) {
        QStringList words{"merge", "--out", out, "--junit", folder.path("merged.xml")};
        for (const Report& report : reports)
            words += folder.trx(QString("%1.trx").arg(words.size()), report);
        QFile::remove(out);
        return runAtlas(words);
    }

    static Report shard(const QString& words, int index, int count) {
        return {.results = reportOf(words).results, .shard = Shard{index, count}};
    }

private slots:
    void joinsShardsWithTheirTimesAndOutput() {
        const Timestamp start = now();
        Report first = shard("A:p", 1, 3);
        first.results[0].output = "said";
        first.results[0].duration = 3s;
        first.start = start + 1s;
        first.finish = start + 9s;
        Report second = shard("B:f", 2, 3);
        second.start = start;
        second.runOutput = "isolation";
        const Finished run = merge({first, second, {.start = start, .shard = Shard{3, 3}}});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.out, "Total: 2, Passed: 1, Failed: 1, Skipped: 0");
        const auto merged = readTrx(out);
        VERIFY_OK(merged);
        QVERIFY(merged->start == start && merged->finish == start + 9s && !merged->shard &&
                !merged->runError);
        QVERIFY(merged->results.at(0).output == "said" && merged->results.at(0).duration == 3s);
        QCOMPARE(merged->runOutput, "isolation");
        VERIFY_CONTAINS(contents(folder.path("merged.xml")), R"(tests="2" failures="1" errors="0")");
    }

    void refusesAnIncompleteSetOfShards() {
        const std::vector<std::pair<Report, QString>> cases{{shard("B:p", 3, 3), "1 shard(s) missing: 2/3"},
                                                            {shard("B:p", 1, 3), "shard 1/3 is repeated"},
                                                            {shard("B:p", 2, 2), "is shard 2/2, but"}};
        for (const auto& [other, cause] : cases) {
            const Finished run = merge({shard("A:p", 1, 3), other});
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, cause);
            QVERIFY(!QFile::exists(out));
        }
    }

    void refusesReportsThatCouldStandInForLostResults() {
        const Report earlierMerge = reportOf("A:p B:p Gone:p");
        const Finished stale = merge({earlierMerge, shard("A:p", 1, 2), shard("B:p", 2, 2)});
        QCOMPARE(stale.exitCode, 2);
        VERIFY_CONTAINS(stale.err, "both have the test 'A'");
        QCOMPARE(merge({reportOf("Unit:p"), shard("A:p A:p", 1, 2), shard("B:p", 2, 2)}).exitCode, 0);
        const QString one = folder.trx("one.trx", reportOf("A:p"));
        const Finished twice = runAtlas({"merge", one, folder.put("copy.trx", contents(one)), "--out", out});
        QCOMPARE(twice.exitCode, 2);
        VERIFY_CONTAINS(twice.err, "are the same report");
    }

    void anAbortIsNeverLost() {
        Report aborted = reportOf("A:p");
        aborted.runError = "host crashed";
        QCOMPARE(merge({aborted, reportOf("B:p")}).exitCode, 0);
        QVERIFY(isAborted(*readTrx(out)));
        merge({aborted, reportOf("B:f")});
        const Finished diff = runAtlas({"diff", folder.trx("before.trx", reportOf("A:p B:f")), out});
        QCOMPARE(diff.exitCode, 1);
        VERIFY_CONTAINS(diff.out, "(run aborted) (not in baseline)\n     host crashed");
        QCOMPARE(contents(folder.path("merged.xml")).count("(run aborted)"), 1);
        const QString noTests = folder.put("none.trx", testRun("<ResultSummary outcome='Completed'/>"));
        runAtlas({"merge", folder.trx("some.trx", reportOf("A:p")), noTests, "--out", out});
        QCOMPARE(readTrx(out)->runError.value(), "No scenarios ran.");
        merge({shard("", 1, 2), shard("", 2, 2)});
        QVERIFY(isAborted(*readTrx(out)));
    }
};

ATLAS_TEST(MergeCommandTest)
#include "merge_command_test.moc"
