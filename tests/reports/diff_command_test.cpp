#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

class DiffCommandTest : public QObject {
    Q_OBJECT
    ReportFolder folder;

    Finished diff(const Report& baseline, const Report& candidate, const QStringList& options = {}) {
        folder.trx("a.trx", baseline);
        folder.trx("b.trx", candidate);
        return runAtlas(QStringList{"diff", "a.trx", "b.trx"} + options);
    }

    Finished diffOfEveryBucket(const QStringList& options) {
        Report before = reportOf("Slow:p Zero:p Broke:p Mended:f Gone:s Stuck:f Parked:p");
        Report after = reportOf("Slow:p Zero:p Broke:f Mended:p Added:s Stuck:f Parked:s Born:f");
        before.results[0].duration = 400ms;
        after.results[0].duration = 900ms;
        before.results[1].duration = 0ms;
        after.results[1].duration = 500ms;
        after.results[2].message = "first\r\nsecond";
        before.results[2].output = "then";
        after.results[2].output = "";
        return diff(before, after, options);
    }

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder.path("."))); }
    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

    void printsEveryBucket() {
        const Finished run = diffOfEveryBucket({});
        QCOMPARE(run.out,
                 "Baseline:  a.trx (7 test(s))\nCandidate: b.trx (8 test(s))\n\n"
                 "Summary: 2 new failure(s), 1 fixed, 1 vanished, 1 new, 1 still failing, "
                 "2 notable duration shift(s)\n\n"
                 "New failures (2):\n  Born (not in baseline)\n  Broke (passed in baseline)\n     first\n\n"
                 "Fixed (1):\n  Mended\n\nVanished (1):\n  Gone (skipped in baseline)\n\n"
                 "New tests (1):\n  Added (skipped)\n\nStill failing (1):\n  Stuck\n\n"
                 "Duration shifts (2):\n  Slow: 400 ms -> 900 ms (2.3x slower)\n"
                 "  Zero: 0 ms -> 500 ms (slower)\n\n"
                 "Regressions: 3 (2 new failure(s), 1 vanished test(s)).\n");
        QCOMPARE(run.exitCode, 1);
    }

    void printsJsonWithItsKeysInOrder() {
        const QString expected =
            R"({"v":1,"baseline":{"path":"a.trx","tests":7},"candidate":{"path":"b.trx","tests":8},"counts":)"
            R"({"newFailures":2,"fixed":1,"vanished":1,"new":1,"stillFailing":1,"durationShifts":2},)"
            R"("regressions":true,"exitCode":1,"newFailures":[{"test":"Born","baseline":"absent"},)"
            R"({"test":"Broke","baseline":"passed","message":"first\r\nsecond"}],"fixed":[{"test":"Mended"}],)"
            R"("vanished":[{"test":"Gone","baseline":"skipped"}],"new":[{"test":"Added","outcome":"skipped"}],)"
            R"("stillFailing":[{"test":"Stuck"}],"durationShifts":[)"
            R"({"test":"Slow","baselineMs":400,"candidateMs":900,"direction":"slower"},)"
            R"({"test":"Zero","baselineMs":0,"candidateMs":500,"direction":"slower"}])";
        QCOMPARE(compactJson(diffOfEveryBucket({"--json"}).out), expected + '}');
        const QString withTests = compactJson(diffOfEveryBucket({"--json-tests"}).out);
        VERIFY_CONTAINS(withTests, expected + R"(,"tests":[{"test":"Added","baseline":null,)");
        VERIFY_CONTAINS(withTests,
                        R"({"outcome":"failed","durationMs":null},"stdout":"","baselineStdout":"then"})");
    }

    void anAbortedCandidateIsARegression() {
        Report aborted = reportOf("A:p");
        aborted.runError = "host crashed";
        const Finished run = diff(reportOf("A:p"), aborted, {"--json"});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "'b.trx' was aborted: host crashed");
        VERIFY_CONTAINS(compactJson(run.out), R"({"path":"b.trx","tests":1,"aborted":true})");
        VERIFY_CONTAINS(compactJson(run.out),
                        R"~([{"test":"(run aborted)","baseline":"absent","message":"host crashed"}])~");
        QCOMPARE(diff(aborted, aborted).exitCode, 0);
        QCOMPARE(diff(aborted, reportOf("A:p"), {"--symmetric"}).exitCode, 1);
    }

    void anAbortBesideAKnownFailureIsARegression() {
        const Report known = reportOf("A:f");
        const Report disposing{.results = known.results, .runError = "Ns.C: System.Exception: in Dispose"};
        const Finished run = diff(known, disposing);
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.out, "(run aborted) (not in baseline)\n     Ns.C: System.Exception: in Dispose");
    }

    void anErrorThatAWorkersResultShowsIsNoAbort() {
        Report report{
            .results = {{.name = "Ns.C (worker failed)",
                         .className = "Ns.C",
                         .message = "The worker failed outside any scenario: E: one\nmore\nE: two"}},
            .runError = "Ns.C: E: one\nmore\nNs.C: E: two"};
        const Finished run = diff({.shard = Shard{1, 2}}, report);
        VERIFY_CONTAINS(run.out, "Regressions: 1 ");
        QCOMPARE(run.err, "");
        *report.runError += "\nNs.D: E: one";
        QCOMPARE(abortCause(report).value(), "Ns.D: E: one");
    }

    void anAbortForAnotherCauseIsARegression() {
        const auto aborted = [](const char* error) {
            return Report{.results = reportOf("A:p").results, .runError = error};
        };
        const Report before = aborted("[xUnit.net 00:00:00.92] C1: lost /tmp/ab\n   at X()");
        QCOMPARE(diff(before, aborted("[xUnit.net 00:00:07.10] C1: lost /tmp/cd\n   at Y()")).exitCode, 0);
        QCOMPARE(diff(before, aborted("[xUnit.net 00:00:00.92] C2: lost /tmp/ab")).exitCode, 1);
        QCOMPARE(diff(before, aborted("[xUnit.net 00:00:00.92] C1: lost /tmp/ab\nhost crashed")).exitCode, 1);
    }

    void saysWhichTestsBecameSkips() {
        const Finished run =
            diff(reportOf("A:p B:f C:s D:p D:p"), reportOf("A:s B:s C:s D:p D:s"), {"--markdown", "k.md"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.endsWith("0 notable duration shift(s)\n\nNo regressions.\n"));
        VERIFY_CONTAINS(run.err, "3 test(s) ran in the baseline and are skipped now");
        VERIFY_CONTAINS(contents("k.md"), "### Now skipped (3)");
        VERIFY_CONTAINS(contents("k.md"), "| `D` | 2 passed | 1 passed, 1 skipped |");
    }

    void theSymmetricGateFailsOnAnyDifference() {
        for (const char* after : {"A:p B:p", "A:s B:f", "A:p B:f C:p"}) {
            QCOMPARE(diff(reportOf("A:p B:f"), reportOf(after)).exitCode, 0);
            QCOMPARE(diff(reportOf("A:p B:f"), reportOf(after), {"--symmetric"}).exitCode, 1);
        }
        QCOMPARE(diff(reportOf("A:p B:f"), reportOf("A:p B:f"), {"--symmetric"}).exitCode, 0);
        VERIFY_CONTAINS(diff({}, {}, {"--symmetric"}).out, "Not symmetric: the baseline ran nothing");
        const Finished run =
            diff(reportOf("A:p"), reportOf("A:s"), {"--symmetric", "--json", "--markdown", "new/s.md"});
        VERIFY_CONTAINS(compactJson(run.out), R"("regressions":false,"exitCode":1)");
        VERIFY_CONTAINS(compactJson(run.out),
                        R"("differences":[{"test":"A","baseline":"passed","candidate":"skipped"}])");
        VERIFY_CONTAINS(contents("new/s.md"), "| `A` | passed | skipped |");
    }

    void anUnreadableReportIsExit2() {
        folder.trx("a.trx", reportOf("A:p"));
        for (const QString& bad :
             {folder.put("empty.trx", ""), folder.path("missing.trx"), folder.path(".")}) {
            const Finished run = runAtlas({"diff", "a.trx", bad, "--json"});
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            VERIFY_CONTAINS(run.err, "atlas: cannot read '" + bad);
        }
    }

    void readsAPipe() {
        SKIP_ON_WINDOWS("There is no /dev/stdin.");
        Report large;
        for (int at = 0; at < 2000; ++at)
            large.results.push_back({.name = QString::number(at), .outcome = Outcome::Passed});
        QProcess process;
        startProgram(process, buildPath("bin/atlas"), {"diff", folder.trx("a.trx", large), "/dev/stdin"});
        process.write(contents("a.trx"));
        process.closeWriteChannel();
        const Finished run = finishProgram(process);
        VERIFY_CONTAINS(run.out, "/dev/stdin (2000 test(s))");
        QCOMPARE(run.exitCode, 0);
    }
};

ATLAS_TEST(DiffCommandTest)
#include "diff_command_test.moc"
