#include "core/scratch/server_logs.h"
#include "tests/support/harnessed_rig.h"
#include "tests/support/registry.h"
#include "tests/support/sample_copy.h"

#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

class ScratchTest : public QObject {
    Q_OBJECT
private slots:
    void greenGoesAndRedStays() {
        for (const QStringList& mode : {QStringList{}, {"--parallel", "2"}}) {
            const HarnessedRig rig;
            QCOMPARE(rig.run(QStringList{"--filter", "Green"} + mode).exitCode, 0);
            QCOMPARE(QDir(rig.path("temp")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System),
                     QStringList());

            const Finished run = rig.run(QStringList{"--where", "Green|Harnessed.Red"} + mode);
            QCOMPARE(verdicts(run), (QStringList{"FAIL Harnessed.Red.Fails", "PASS Harnessed.Green.Ticks"}));
            const QString log =
                QRegularExpression("Server log: (.*)").match(detailsOf(run, "Red.Fails")).captured(1);
            VERIFY_CONTAINS(contents(log), "Entering runphase RunGame");
            QCOMPARE(rig.scratchFolders().size(), 1);
            QCOMPARE(serverLogsIn(rig.scratchFolders().first()), QStringList(log));
        }
    }

    void keepScratchKeepsGreenToo() {
        HarnessedRig rig;
        rig.environment["ATLAS_KEEP_SCRATCH"] = "1";
        QCOMPARE(rig.run({"--filter", "Green", "--parallel"}).exitCode, 0);
        QCOMPARE(rig.scratchFolders().size(), 1);
        QCOMPARE(serverLogsIn(rig.scratchFolders().first()).size(), 1);
    }

    void artifactsHoldTheLogsOfRedClasses() {
        const HarnessedRig rig;
        const Finished run = rig.run(
            {"--where", "Green|Harnessed.Red|Crashes", "--parallel", "2", "--artifacts", rig.path("logs")});
        VERIFY_CONTAINS(detailsOf(run, "(worker crashed)"), "Server log: ");
        QCOMPARE(QDir(rig.path("logs")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 (QStringList{"Harnessed.Builders", "Harnessed.Red"}));
        VERIFY_CONTAINS(contents(rig.path("logs/Harnessed.Red/server-main.log")),
                        "Entering runphase RunGame");
        VERIFY_CONTAINS(contents(rig.path("logs/Harnessed.Builders/console.log")), "mid-build");
    }

    void anUnusableTempFolderIsAnError() {
        Rig rig("Ordinary");
        rig.environment[tempVariable] = rig.assembly();
        for (const QStringList& mode : {QStringList{}, {"--parallel"}}) {
            const Finished run = rig.run(mode);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, tempVariable);
        }
    }

    void isolationSummariesReachEveryMode() {
        const SampleCopy sample;
        const QString summary = "[Atlas] isolation summary for Sample.Scenarios.VillageScenarios: 1 fresh "
                                "world(s), 1 restart(s).";
        const QStringList village{"run", sample.assembly(), "--filter", "VillageScenarios"};
        const Finished parallel = runAtlas(
            village + QStringList{"--parallel", "--trx", sample.path("out.trx")}, sample.on("vanilla"));
        VERIFY_CONTAINS(parallel.out, '\n' + summary + "\n[VillageScenarios] class finished");
        VERIFY_CONTAINS(parallel.out, "Isolation summaries:\n  " + summary + "\nSpeedup");
        VERIFY_CONTAINS(contents(sample.path("out.trx")), summary);

        const std::vector<Json> events =
            eventsOf(runAtlas(village + QStringList{"--worker"}, sample.on("vanilla")));
        COMPARE_JSON(events[events.size() - 3], Json({{"v", 1},
                                                      {"type", "class-summary"},
                                                      {"class", "Sample.Scenarios.VillageScenarios"},
                                                      {"summary", summary}}));
    }
};

ATLAS_TEST(ScratchTest)
#include "scratch_test.moc"
