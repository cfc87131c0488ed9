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

    void aScenariosLinksHarmNothing() {
        SKIP_ON_WINDOWS("Making a link takes a privilege there.");
        const Rig rig("Littering");
        const QStringList files{put(rig.path("witness/folder/file"), "mine"),
                                put(rig.path("witness/atlas/folder/file"), "mine"),
                                put(rig.path("witness/console.log"), "mine")};
        for (const QString scenario : {"AsTheHarnessFolder", "AsTheTempFolder", "AsTheConsoleLog"}) {
            for (const QStringList& mode : {QStringList{}, {"--parallel"}}) {
                const QString verdict = scenario == "AsTheConsoleLog" ? "FAIL" : "PASS";
                QCOMPARE(verdicts(rig.run(QStringList{"--filter", scenario} + mode)),
                         QStringList(verdict + " Littering.Links." + scenario));
                for (const QString& file : files)
                    QCOMPARE(contents(file), "mine");
            }
        }
    }

    void artifactsFollowNoLink() {
        SKIP_ON_WINDOWS("QFile::link makes a shortcut there.");
        const HarnessedRig rig;
        const QString mine = put(rig.path("mine/server-main.log"), "mine");
        QDir().mkpath(rig.path("logs"));
        QVERIFY(QFile::link(rig.path("mine"), rig.path("logs/Harnessed.Red")));
        VERIFY_CONTAINS(
            rig.run({"--filter", "Harnessed.Red", "--parallel", "--artifacts", rig.path("logs")}).err,
            "Remove the link.");
        QCOMPARE(contents(mine), "mine");
    }

    void anUnusableTempFolderIsAnError() {
        Rig rig("Ordinary");
        for (const auto& [temp, cause] : {std::pair(rig.assembly(), "Ordinary.dll': it is not a folder"),
                                          {rig.path("missing"), "missing': it does not exist"},
                                          {"no/such/folder", "no/such/folder': it does not exist"}}) {
            rig.environment[tempVariable] = temp;
            for (const QStringList& mode : {QStringList{}, {"--parallel"}}) {
                const Finished run = rig.run(mode);
                QCOMPARE(run.exitCode, 2);
                VERIFY_CONTAINS(run.err, tempVariable);
                VERIFY_CONTAINS(run.err, cause);
            }
        }
    }

    void aRelativeTempFolderStartsFromTheCurrentOne() {
        HarnessedRig rig;
        rig.environment[tempVariable] = "temp";
        QProcess process;
        process.setWorkingDirectory(rig.path(""));
        rig.start(process, {"--filter", "Harnessed.Red"});
        QCOMPARE(finishProgram(process).exitCode, 1);
        QCOMPARE(serverLogsIn(rig.scratchFolders().value(0)).size(), 1);
    }

    void aReportOnStdoutComesAfterTheRunsLines() {
        SKIP_ON_WINDOWS("It has no /dev/stdout.");
        const Rig rig("Ordinary");
        const QString log = put(rig.path("job.log"), "earlier\n");
        QProcess process;
        process.setStandardOutputFile(log, QIODevice::Append);
        rig.start(process, {"--filter", "Hen", "--parallel", "--junit", "/dev/stdout"});
        QCOMPARE(finishProgram(process).exitCode, 0);
        VERIFY_CONTAINS(contents(log), QRegularExpression(R"((?s)^earlier\n.*PASS .*<\?xml.*</testsuites>)"));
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
