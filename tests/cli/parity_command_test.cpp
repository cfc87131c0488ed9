#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"
#include "tests/support/snapshot.h"

using namespace atlas;
using namespace atlas::test;

class ParityCommandTest : public QObject {
    Q_OBJECT

    static QStringList onSample(const SampleCopy& sample) {
        return {"parity",    sample.assembly(),
                "--install", "vanilla=" + sample.install("vanilla"),
                "--install", "fork=" + sample.install("fork")};
    }
    static QStringList onRig(const Rig& rig) {
        return {"parity",    rig.assembly(),
                "--install", "a=" + rig.path("install"),
                "--install", "b=" + rig.path("install")};
    }
    static QStringList copiesIn(const Rig& rig) {
        return QDir(rig.path("")).entryList({".*"}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void findsTheForksDivergenceAndLeavesTheBuildAlone() {
        const SampleCopy sample;
        const QTemporaryDir out;
        const QStringList before = snapshotOf(sample.path(""));
        const Finished run =
            runAtlas(onSample(sample) +
                     QStringList{"--parallel", "4", "--env", "vanilla:SAMPLE_EXPECTED_FLAVOR=vanilla",
                                 "--env", "fork:SAMPLE_EXPECTED_FLAVOR=fork", "--out", out.path(),
                                 "--markdown", out.filePath("summary.md"), "--artifacts",
                                 out.filePath("logs"), "--junit", out.filePath("junit.xml")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.out, "Running 50 scenario(s) in 16 class(es) on 4 worker(s).");
        VERIFY_CONTAINS(run.out, "Parity is broken: 1 scenario(s) diverge");
        VERIFY_CONTAINS(run.out, "herd_updates");
        QCOMPARE(snapshotOf(sample.path("")), before);
        QCOMPARE(countOutcomes(readTrx(out.filePath("vanilla.trx"))->results).failed, 0);
        const auto fork = readTrx(out.filePath("fork.trx"));
        QCOMPARE(verdicts(*fork).filter("FAIL"),
                 QStringList{"FAIL Sample.Scenarios.EntityScenarios.FarEntityUpdatesEveryTick"});
        QCOMPARE(fork->results.front().assembly, sample.assembly());
        VERIFY_CONTAINS(contents(out.filePath("summary.md")), "FarEntityUpdatesEveryTick");
        VERIFY_CONTAINS(contents(out.filePath("junit.xml")), "fork.Sample.Scenarios.EntityScenarios");
        QVERIFY(QFile::exists(out.filePath("logs/fork/Sample.Scenarios.EntityScenarios/server-main.log")));
    }

    void expectationsAndTheEnvironment() {
        const SampleCopy sample;
        const QStringList known = onSample(sample) + QStringList{"--expect", sample.path("expectations.txt")};
        const Finished expected = runAtlas(known + QStringList{"--filter", "FarEntityUpdates", "--json"});
        QCOMPARE(expected.exitCode, 0);
        COMPARE_JSON(Json::parse(expected.out.toStdString())["v"], 1);
        VERIFY_CONTAINS(expected.err, "FAIL [fork EntityScenarios]");

        const Finished wrongFlavor = runAtlas(
            known + QStringList{"--filter", "Flavor", "--env", "vanilla:SAMPLE_EXPECTED_FLAVOR=fork"});
        QCOMPARE(verdicts(wrongFlavor).filter("FAIL").size(), 1);
        QVERIFY(!wrongFlavor.out.contains("stale"));
        QCOMPARE(wrongFlavor.exitCode, 1);
    }

    void failingEverywhereOrRunningNothingGates() {
        const Rig rig("Ordinary");
        QCOMPARE(runAtlas(onRig(rig) + QStringList{"--filter", "Hen"}, rig.environment).exitCode, 0);
        QCOMPARE(runAtlas(onRig(rig) + QStringList{"--filter", "Locks"}, rig.environment).exitCode, 1);
        QCOMPARE(runAtlas(onRig(rig) + QStringList{"--filter", "nothing"}, rig.environment).exitCode, 1);
        QCOMPARE(runAtlas(onRig(rig) + QStringList{"--filter", "nothing", "--shard", "2/2"}, rig.environment)
                     .exitCode,
                 1);
        QCOMPARE(
            runAtlas(onRig(rig) + QStringList{"--filter", "Hen", "--shard", "2/2"}, rig.environment).exitCode,
            0);
    }

    void installsRunAtOnceButACollectionHoldsAcrossThem() {
        const Rig rig("Scheduled");
        QCOMPARE(
            runAtlas(onRig(rig) + QStringList{"--filter", "TwinOne", "--ignore-collections"}, rig.environment)
                .exitCode,
            0);
        VERIFY_CONTAINS(runAtlas(onRig(rig) + QStringList{"--filter", "PortOne"}, rig.environment).err,
                        "collection 'port'");
    }

    void everyReportMentionsARetriedCrash() {
        const Rig rig("Hostile");
        const Finished run =
            runAtlas(onRig(rig) + QStringList{"--filter", "CrashesOnce.B", "--parallel", "1",
                                              "--retry-crashed", "1", "--json", "--markdown",
                                              rig.path("summary.md"), "--out", rig.path("out")},
                     rig.environment);
        QCOMPARE(run.exitCode, 0);
        for (const QString& report :
             QStringList{run.out, contents(rig.path("summary.md")), contents(rig.path("out/a.trx"))})
            VERIFY_CONTAINS(report, "was retried");
    }

    void aStopLeavesNoCopyAndALaterRunClearsAKilledOnes() {
        for (const bool killed : {false, true}) {
            const Rig rig("Hostile");
            QProcess process;
            startProgram(process, buildPath("bin/atlas"), onRig(rig) + QStringList{"--filter", "Hangs.B"},
                         rig.environment);
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.path("witness/hanging")), 60'000);
            if (killed)
                process.kill();
            else
                interrupt(process);
            QCOMPARE(finishProgram(process).exitCode, killed ? -1 : 130);
            QCOMPARE(copiesIn(rig).isEmpty(), !killed);
            QCOMPARE(runAtlas(onRig(rig) + QStringList{"--filter", "Bystander"}, rig.environment).exitCode,
                     0);
            QCOMPARE(copiesIn(rig), QStringList());
            QTRY_COMPARE(rig.survivors(), QStringList());
        }
    }

    void badArgumentsAreNamed() {
        const Rig rig("Unloadable");
        const std::pair<QStringList, QString> cases[] = {
            {{"--install", "A=" + rig.path("install")}, "two installs are named"},
            {{"--install", "../c=" + rig.path("install")}, "NAME=DIR"},
            {{"--install", "c=" + rig.path("temp")}, "VintagestoryLib.dll"},
            {{"--env", "c:KEY=1"}, "install 'c'"},
            {{"--env", "KEY=1"}, "NAME:KEY=VALUE"},
            {{"--expect", rig.path("absent.txt")}, "absent.txt"},
            {{"--expect", put(rig.path("typo.txt"), "b fialed A.B\n    why\n")}, "typo.txt', line 1"},
            {{}, "Unloadable.Derived"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Finished run = runAtlas(onRig(rig) + arguments, rig.environment);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, cause);
        }
        VERIFY_CONTAINS(runAtlas(onRig(rig).mid(0, 4)).err, "at least twice");
        QCOMPARE(copiesIn(rig), QStringList());
    }
};

ATLAS_TEST(ParityCommandTest)
#include "parity_command_test.moc"
