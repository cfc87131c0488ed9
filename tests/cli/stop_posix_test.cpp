#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace atlas;
using namespace atlas::test;

class StopTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    static bool hangs(const Rig& rig) {
        return QTest::qWaitFor([&rig] { return QFile::exists(rig.path("witness/hanging")); }, patienceMs);
    }

private slots:
    void aSignalFailsWhatItCutOff_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("SIGINT") << SIGINT << 130;
        QTest::newRow("SIGTERM") << SIGTERM << 143;
    }
    void aSignalFailsWhatItCutOff() {
        QFETCH(int, signal);
        QFETCH(int, exitCode);
        const Rig rig("Hostile");
        QProcess process;
        rig.start(process,
                  {"--where", "Hostile.Hangs|Bystander", "--parallel", "1", "--trx", rig.path("out.trx")});
        QVERIFY(hangs(rig));
        kill(pid_t(process.processId()), signal);
        const Finished run = finishProgram(process);
        QCOMPARE(run.exitCode, exitCode);
        const QStringList expected{"FAIL Hostile.Bystander.B_During", "FAIL Hostile.Hangs.B_During",
                                   "FAIL Hostile.Hangs.C_After", "PASS Hostile.Hangs.A_Before"};
        QCOMPARE(verdicts(run), expected);
        QCOMPARE(run.out.count("Scenario not run"), 3);
        VERIFY_CONTAINS(run.out, "Total: 4, Passed: 1, Failed: 3");
        QCOMPARE(verdicts(*readTrx(rig.path("out.trx"))), expected);
        QVERIFY2(QFile::exists(rig.path("witness/exited")), "the worker's exit handlers did not run");
        QCOMPARE(rig.survivors(), QStringList());
    }

    void aTheoryStoppedBetweenRowsFails() {
        const Rig rig("Hostile");
        QProcess process;
        rig.start(process, {"--filter", "StoppedBetweenRows"});
        QVERIFY(hangs(rig));
        kill(pid_t(process.processId()), SIGTERM);
        QVERIFY(QTest::qWaitFor([&process] { return process.readAllStandardError().contains("stopping"); },
                                patienceMs));
        QTest::qWait(500); // Nothing shows when the request has reached the worker.
        put(rig.path("witness/release"), "");
        const Finished run = finishProgram(process);
        QVERIFY2(run.out.contains("Scenario not run"), qPrintable(run.out));
        QCOMPARE(verdicts(run).filter("FAIL").size(), 1);
    }

    void aSlowReaderOfANonBlockingPipeGetsEverything() {
        const Rig rig("Hostile");
        QProcess process;
        process.setChildProcessModifier([] { fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK); });
        rig.start(process, {"--filter", "FloodsItsOutput"});
        const Finished run = finishProgram(process);
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.lines().last(), "Total: 1, Passed: 1");
    }

    void aSecondSignalForces() {
        const Rig rig("Hostile");
        QProcess process;
        rig.start(process, {"--filter", "Hostile.Hangs", "--worker"});
        QVERIFY(hangs(rig));
        kill(pid_t(process.processId()), SIGINT);
        kill(pid_t(process.processId()), SIGTERM);
        const Finished run = finishProgram(process);
        VERIFY_CONTAINS(run.lines().last(), R"("type":"run-end","total":3,"passed":1,"failed":2)");
        COMPARE_JSON(eventsOf(run).back()["exitCode"], run.exitCode);
        QVERIFY(run.exitCode == 130 || run.exitCode == 143);
        QVERIFY(!QFile::exists(rig.path("witness/exited")));
        QCOMPARE(rig.survivors(), QStringList());
    }

    void aStoppedListingStillEnds() {
        Rig rig("Extended");
        rig.environment["BROKEN"] = "data";
        QProcess process;
        rig.start(process, {"--list", "--worker"});
        QVERIFY(hangs(rig));
        kill(pid_t(process.processId()), SIGTERM);
        const Finished run = finishProgram(process);
        QCOMPARE(run.exitCode, 143);
        QCOMPARE(run.lines().size(), 1);
        COMPARE_JSON(eventsOf(run).back()["exitCode"], 143);
        QCOMPARE(rig.survivors(), QStringList());
    }

    void aWorkerThatHeedsNothingIsKilled() {
        const Rig rig("Hostile");
        QProcess process;
        rig.start(process, {"--filter", "Hostile.Freezes"});
        QVERIFY(hangs(rig));
        kill(pid_t(process.processId()), SIGTERM);
        const Finished run = finishProgram(process);
        QCOMPARE(run.exitCode, 143);
        VERIFY_CONTAINS(run.out, "Total: 3, Passed: 1, Failed: 2");
        QCOMPARE(rig.survivors(), QStringList());
    }

    void killingAtlasEndsEveryTree() {
        for (const char* name : {"Hostile.Hangs", "Hostile.Freezes"}) {
            const Rig rig("Hostile");
            QProcess process;
            rig.start(process, {"--where", name + QString("|Bystander"), "--parallel", "1"});
            QVERIFY(hangs(rig));
            QTRY_COMPARE(rig.survivors().filter("sleep 600").size(), 2);
            process.kill();
            process.waitForFinished();
            QTRY_COMPARE(rig.survivors(), QStringList());
        }
    }

    void aClosedStdoutLeavesNoWorker() {
        const Rig rig("Hostile");
        const Finished run = runProgram(
            "bash",
            {"-c", R"("$0" run "$1" --filter Hostile.Hangs --parallel | true; exit ${PIPESTATUS[0]})",
             buildPath("bin/atlas"), rig.assembly()},
            rig.environment);
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(rig.survivors(), QStringList());
    }
};

ATLAS_TEST(StopTest)
#include "stop_posix_test.moc"
