#include "core/parity/metrics.h"
#include "core/run/build_guard.h"
#include "core/run/discovery.h"
#include "core/run/run.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_writer.h"
#include "tests/support/harnessed_rig.h"
#include "tests/support/registry.h"

#include <QDateTime>

using namespace atlas;
using namespace atlas::test;

/// What runs is what was chosen, from one build, and no report claims more.
class ChoiceTest : public QObject {
    Q_OBJECT

    static QStringList classesInOrder(const Finished& run) {
        QStringList classes = run.lines().filter("class finished");
        for (QString& line : classes)
            line = line.section(']', 0, 0).mid(1);
        return classes;
    }

    /// As a build does: a new file under the old name.
    static void rebuild(const QString& path) {
        const QByteArray bytes = contents(path);
        QVERIFY(QFile::rename(path, path + ".old"));
        QFile file(put(path, bytes));
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
    }

private slots:
    void aRebuildDuringTheRunIsRed() {
        for (const QStringList& mode : {QStringList{}, {"--worker"}, {"--parallel", "1", "--trx"}}) {
            const Rig rig("Chosen");
            QProcess process;
            rig.start(process, QStringList{"--where", "Waits|StepB"} + mode +
                                   QStringList(rig.path("out.trx")).first(mode.contains("--trx") ? 1 : 0));
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.path("witness/waiting")), 60'000);
            rebuild(rig.assembly());
            put(rig.path("witness/release"), "");
            const Finished run = finishProgram(process);
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.out, "The build changed during the run");
            VERIFY_CONTAINS(run.out, "Chosen.dll");
            QVERIFY(!mode.contains("--trx") || isAborted(*readTrx(rig.path("out.trx"))));
        }
    }

    void modsAndTheGameCountAsTheBuildButLogsDoNot() {
        const HarnessedRig rig;
        const std::vector<Target> targets{{.assembly = rig.assembly(), .install = rig.path("vanilla")}};
        const QString manifest = put(rig.path("bin/atlas-mods.generated.txt"), "\n");
        put(rig.path("mods/good/assets/block.json"), "{}");
        const BuildGuard untouched(targets);
        put(rig.path("mods/good/run.log"), "written by a redirection");
        put(rig.path("bin/Emitted.dll"), "written by a scenario");
        rebuild(manifest);
        QCOMPARE(untouched.change(), std::nullopt);
        for (const char* file : {"mods/good/assets/block.json", "mods/good/modinfo.json", "bin/Atlas.dll",
                                 "vanilla/VintagestoryLib.dll"}) {
            const BuildGuard guard(targets);
            rebuild(rig.path(file));
            QVERIFY2(rig.path(file).startsWith(guard.change().value_or("nothing")), file);
        }
    }

    void aRowWithUnsteadyDataRunsAlone() {
        const Rig rig("Chosen");
        const QStringList results = verdicts(rig.run({"--parallel", "--filter", "Holds(slot: 0"}));
        QCOMPARE(results.size(), 1);
        QVERIFY(results.first().startsWith("PASS Chosen.Slots.Holds(slot: 0, "));
    }

    void aRowThatTheWorkerLacksIsNotReplaced() {
        const Finished run = Rig("Chosen").run({"--parallel", "--filter", "Vanishes(slot: 0"});
        QCOMPARE(verdicts(run), QStringList("FAIL Chosen.Slots.Vanishes(slot: 0)"));
        VERIFY_CONTAINS(run.out, "the theory's data differs from one process to the next");
    }

    void oneWorkerKeepsTheCollectionOrder() {
        const Rig rig("Chosen");
        const Finished one = rig.run({"--filter", "Step", "--parallel", "1"});
        QCOMPARE(classesInOrder(one), (QStringList{"StepC", "StepB", "StepA"}));
        QCOMPARE(one.err, "");
        VERIFY_CONTAINS(rig.run({"--filter", "Step", "--parallel", "2"}).err, "--parallel 1 keeps it");
    }

    void oneCollectionForTheAssemblyIsKeptApart() {
        const Finished run = Rig("OneCollection").run({"--parallel", "2"});
        VERIFY_CONTAINS(run.out, "Total: 2, Passed: 2");
        VERIFY_CONTAINS(run.err, "run one at a time");
    }

    void aDataSourceThatHangsEndsEveryKindOfDiscovery() {
        using namespace std::chrono_literals;
        const Rig rig("Extended");
        Target target{.assembly = rig.assembly(),
                      .environment = {{"BROKEN", "data"}, {"WITNESS", rig.path("witness")}}};
        const QString message =
            "discovery did not finish within 2 s. Look for a theory's data source that hangs.";
        QString listing;
        const Discovery discovery(target, Discovery::Detail::Names, 2s);
        connect(&discovery, &Discovery::finished,
                [&listing](const auto& suite) { listing = suite ? "listed" : suite.error().message; });
        Run plain({.targets = {target}, .discoveryTimeout = 2s});
        plain.start();
        QTRY_VERIFY_WITH_TIMEOUT(plain.state()->hasFinished() && !listing.isEmpty(), 60'000);
        QCOMPARE(listing, message);
        QCOMPARE(plain.state()->problem(Cause::CouldNotStart), message);
        QTRY_COMPARE(rig.survivors(), QStringList());
    }

    void aMisspeltClassIsNamed() {
        const Rig rig("Chosen");
        for (const QStringList& mode : {QStringList{}, {"--list"}}) {
            const Finished run = rig.run(QStringList{"--worker", "--classes", "Chosen.StepB,Typo"} + mode);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.out,
                            "{\"v\":1,\"type\":\"error\",\"message\":\"there is no class named 'Typo'");
            VERIFY_CONTAINS(rig.run(QStringList{"--worker", "--classes", "Typo"} + mode).err, "'Typo'");
        }
    }

    void aClassWithACommaCanBeNamed() {
        const Rig rig("Chosen");
        put(rig.assembly(), contents(rig.assembly()).replace("SaltXPepper", "Salt,Pepper"));
        const QString name = eventsOf(rig.run({"--worker", "--list", "--filter", "Pepper"})).front()["class"];
        const Finished run = rig.run({"--worker", "--classes", name + ", Chosen.StepB"});
        VERIFY_CONTAINS(run.lines().last(), R"("total":2,"passed":2)");
        VERIFY_CONTAINS(rig.run({"--parallel", "--filter", "Pepper"}).out, "Total: 1, Passed: 1");
        VERIFY_OK(writeTrx({{{.name = name + ".Works", .className = name}}}, rig.path("old.trx")));
        VERIFY_CONTAINS(rig.run({"--list", "--rerun-failed", rig.path("old.trx")}).out, "Discovered: 1");
    }

    void whatACrashedHostNeverReachedIsRerunToo() {
        const Rig rig("Chosen");
        const QString trx = rig.path("theirs.trx");
        const QString where = "Zealous|Yielding|StepB";
        runProgram("dotnet",
                   {"test", rig.assembly(), "--filter", where, "--logger", "trx;LogFileName=" + trx,
                    "--results-directory", trx + ".d"},
                   rig.environment);
        QCOMPARE(verdicts(*readTrx(trx)), QStringList("FAIL Chosen.Zealous.FailsAtFirst"));
        QCOMPARE(verdicts(rig.run({"--rerun-failed", trx, "--where", where})),
                 (QStringList{"PASS Chosen.StepB.Works", "PASS Chosen.Yielding.CrashesAtFirst",
                              "PASS Chosen.Zealous.FailsAtFirst"}));
    }

    void aRerunTakesTheClassOfARunnerErrorButNothingMoreAfterAStop() {
        const Rig rig("Chosen");
        const auto rerun = [&rig](const QString& runError) {
            std::ignore = writeTrx({.results = {{.name = "Chosen.StepB.Works", .className = "Chosen.StepB"}},
                                    .runError = runError},
                                   rig.path("old.trx"));
            return rig.run({"--list", "--rerun-failed", rig.path("old.trx")});
        };
        QCOMPARE(rerun("The run was stopped.").lines(), (QStringList{"Chosen.StepB.Works", "Discovered: 1"}));
        QCOMPARE(rerun("Chosen.StepC: System.Exception: Dispose threw").lines(),
                 (QStringList{"Chosen.StepB.Works", "Chosen.StepC.Works", "Discovered: 2"}));
        QCOMPARE(rerun("The build changed during the run, so the results may mix two builds: A.dll").exitCode,
                 2);
    }

    void shardsOfDifferentSelectionsDoNotMerge() {
        const Rig rig("Chosen");
        // Both selections deal the same classes to the same shards.
        rig.run({"--parallel", "--shard", "1/2", "--where", "DisplayName~row: 1|StepB", "--trx",
                 rig.path("1.trx")});
        rig.run({"--parallel", "--shard", "2/2", "--where", "StepA|StepB", "--trx", rig.path("2.trx")});
        const Finished merge =
            runAtlas({"merge", rig.path("1.trx"), rig.path("2.trx"), "--out", rig.path("all.trx")});
        QCOMPARE(merge.exitCode, 2);
        VERIFY_CONTAINS(merge.err, "selection");
    }

    void timingsThatDoNotExistYetAreNoError() {
        const Rig rig("Chosen");
        const QString trx = rig.path("times.trx");
        const Finished run = rig.run({"--filter", "StepB", "--parallel", "--timings", trx, "--trx", trx});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "does not exist yet");
    }

    void noEarlierGreenReportStandsForARunThatFailedToStart() {
        const HarnessedRig rig;
        const QStringList parity{"--install",  "a=" + rig.path("vanilla"),
                                 "--install",  "b=" + rig.path("vanilla"),
                                 "--filter",   "Green",
                                 "--out",      rig.path("out"),
                                 "--markdown", rig.path("out.md")};
        const QStringList run{"--filter",          "Green",   "--parallel",       "--trx",
                              rig.path("run.trx"), "--junit", rig.path("run.xml")};
        QCOMPARE(rig.atlas("parity", parity).exitCode, 0);
        QCOMPARE(rig.run(run).exitCode, 0);
        put(rig.path("bin/xunit.runner.json"), "{");
        QCOMPARE(rig.atlas("parity", parity).exitCode, 2);
        QCOMPARE(rig.run(run).exitCode, 2);
        for (const char* file : {"out/a.trx", "out/b.trx", "out.md", "run.trx", "run.xml"})
            VERIFY_CONTAINS(contents(rig.path(file)), "xunit.runner.json");
        const Finished recorded = runAtlas({"history", "add", rig.path("store"), "a=" + rig.path("out/a.trx"),
                                            "b=" + rig.path("out/b.trx"), "--id", "1"});
        QVERIFY2(recorded.exitCode == 0 && !recorded.out.contains("Parity holds"), qPrintable(recorded.out));
    }

    void norForOneThatWasKilled() {
        const Rig rig("Chosen");
        const QStringList report{"--parallel", "--trx", rig.path("out.trx")};
        QCOMPARE(rig.run(report + QStringList{"--filter", "StepB"}).exitCode, 0);
        QProcess process;
        rig.start(process, report + QStringList{"--filter", "Waits"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.path("witness/waiting")), 60'000);
        process.kill();
        process.waitForFinished();
        QVERIFY(isAborted(*readTrx(rig.path("out.trx"))));
    }

    void metricsSurviveTheCutInReportsToo() {
        const Rig rig("Chosen");
        rig.run({"--filter", "Talkative", "--parallel", "--trx", rig.path("out.trx")});
        const QString output = readTrx(rig.path("out.trx"))->results.front().output.value_or("");
        VERIFY_CONTAINS(output, " bytes cut ...]");
        QStringList unreadable;
        QCOMPARE(parseMetrics(output, &unreadable), (Metrics{{"ms", 12345}, {"ticks", 7}}));
        QCOMPARE(unreadable, QStringList());
    }
};

ATLAS_TEST(ChoiceTest)
#include "choice_test.moc"
