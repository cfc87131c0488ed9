#include "core/process/dotnet.h"
#include "tests/support/harnessed_rig.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

/// Every test runs on the stand-in for the oldest harness in use, and on that for the newest.
class HarnessVersionsTest : public QObject {
    Q_OBJECT

    static QString version() {
        QFETCH_GLOBAL(const QString, harness);
        return harness;
    }

    static bool isNewest() { return version() == "0.17"; }

    static QStringList filesBelow(const QString& folder, const QString& name) {
        QStringList found;
        for (QDirIterator files(folder, {name}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            found += files.next();
        return found;
    }

    static inline const QList<QStringList> modes{{}, {"--worker"}, {"--parallel", "2"}};

    /// As verdicts(), from any of the modes.
    static QStringList outcomes(const Finished& run, const QStringList& mode) {
        if (!mode.contains("--worker"))
            return verdicts(run);
        QStringList found;
        for (const Json& event : eventsOf(run)) {
            if (event.contains("durationMs"))
                found +=
                    event["type"].get<QString>().sliced(5).toUpper() + ' ' + event["test"].get<QString>();
        }
        found.sort();
        return found;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("harness");
        QTest::newRow("0.11") << "0.11";
        QTest::newRow("0.17") << "0.17";
    }

    void greenScratchGoesAndRedStaysInEveryMode() {
        for (const QStringList& mode : modes) {
            const HarnessedRig rig;
            useHarness(rig.assembly(), version());
            const Finished run = rig.run(QStringList{"--where", "Green|Harnessed.Red|Excludes"} + mode);
            QCOMPARE(outcomes(run, mode),
                     (QStringList{"FAIL Harnessed.Red.Fails", "PASS Harnessed.Excludes.IsOnlyChecked",
                                  "PASS Harnessed.Green.Ticks"}));
            QCOMPARE(run.exitCode, 1);
            const QStringList logs = filesBelow(rig.path("temp"), "server-main.log");
            QCOMPARE(logs.size(), 1);
            VERIFY_CONTAINS(contents(logs.first()), "Singleplayer Server now running!");
            VERIFY_CONTAINS(contents(logs.first()), "World saved, server stopped");
            const QStringList witnesses = filesBelow(rig.path("temp"), "atlas-run.json");
            QCOMPARE(witnesses.size(), isNewest() ? 1 : 0);
            for (const QString& witness : witnesses)
                VERIFY_CONTAINS(contents(witness), "Harnessed.Red");
            QCOMPARE(run.out.contains("[Atlas] server log: "), isNewest());
        }
    }

    void aGreenRunLeavesNothingUnlessAsked() {
        for (const QStringList& mode : modes) {
            HarnessedRig rig;
            useHarness(rig.assembly(), version());
            const QStringList arguments = QStringList{"--where", "Green|Excludes"} + mode;
            QCOMPARE(rig.run(arguments).exitCode, 0);
            QCOMPARE(QDir(rig.path("temp")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList());
            rig.environment["ATLAS_KEEP_SCRATCH"] = "1";
            QCOMPARE(rig.run(arguments).exitCode, 0);
            QCOMPARE(filesBelow(rig.path("temp"), "atlas.vcdbs").size(), 2);
        }
    }

    // The harness takes the class for green, and would sweep its log at the next boot or at its exit.
    void theLogOfAClassThatOnlyWeKnowIsRedSurvives() {
        for (const QStringList& mode : modes) {
            const HarnessedRig rig("Mixed");
            useHarness(rig.assembly(), version());
            const Finished run = rig.run(mode);
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(filesBelow(rig.path("temp"), "server-main.log").size(), 2);
        }
    }

    void aSummaryComesOnceAndWithinItsClass() {
        const SampleCopy sample;
        useHarness(sample.assembly(), version());
        const QString village = "Sample.Scenarios.VillageScenarios";
        const QString summary =
            "[Atlas] isolation summary for " + village + ": 1 fresh world(s), 1 restart(s).";
        const auto run = [&](const QStringList& mode) {
            return runAtlas(QStringList{"run", sample.assembly(), "--where",
                                        "VillageScenarios|SmokeScenarios|WorldBuilders"} +
                                mode,
                            sample.on("vanilla"));
        };
        const Finished plain = run({});
        VERIFY_CONTAINS(plain.out, "Total: 7, Passed: 7");
        QCOMPARE((plain.out + plain.err).count(summary), 1);

        const Finished parallel = run({"--parallel", "2", "--trx", sample.path("out.trx")});
        VERIFY_CONTAINS(parallel.out, '\n' + summary + "\n[VillageScenarios] class finished");
        VERIFY_CONTAINS(parallel.out, "Isolation summaries:\n  " + summary + "\nSpeedup");
        QCOMPARE(contents(sample.path("out.trx")).count(summary.toUtf8()), 1);

        QStringList ofVillage;
        const Finished worker = run({"--worker"});
        for (const Json& event : eventsOf(worker)) {
            if (event.value("class", QString()) == village && event["type"] != "test-start")
                ofVillage += event["type"].get<QString>();
        }
        QCOMPARE(ofVillage.join(' '), "class-start test-pass test-pass test-pass class-summary class-end");
        QCOMPARE(worker.out.count("class-summary"), 1);
    }

    void fixtureGetsTheSaveBeforeItIsSwept() {
        const SampleCopy sample;
        useHarness(sample.assembly(), version());
        Environment environment = sample.on("vanilla");
        QDir().mkpath(environment[tempVariable] = sample.path("temp"));
        const QString written = sample.path("new.vcdbs");
        QCOMPARE(runAtlas({"fixture", sample.assembly(), "--scenario", "BuildsTheVillage", "--out", written},
                          environment)
                     .exitCode,
                 0);
        QCOMPARE(contents(written), contents(sample.path("fixtures/village.vcdbs")));
        QCOMPARE(filesBelow(sample.path("temp"), "*"), QStringList());

        const HarnessedRig rig;
        useHarness(rig.assembly(), version());
        for (const auto& [builder, cause] :
             {std::pair("Red.Fails", "did not pass"), {"BootsNothing", "left no world save"}}) {
            const Finished run =
                rig.atlas("fixture", {"--scenario", builder, "--out", rig.path("new.vcdbs")});
            VERIFY_CONTAINS(run.err, cause);
            QCOMPARE(run.exitCode, 1);
            QVERIFY(!QFile::exists(rig.path("new.vcdbs")));
        }
    }

    void aFailedBootFailsItsWholeClassAndNoOther() {
        for (const QStringList& mode : modes) {
            const SampleCopy sample;
            useHarness(sample.assembly(), version());
            put(sample.path("mods/orchard/blocks.json"), "no JSON");
            Environment environment = sample.on("vanilla");
            QDir().mkpath(environment[tempVariable] = sample.path("temp"));
            const Finished run = runAtlas(
                QStringList{"run", sample.assembly(), "--where", "OrchardScenarios|SmokeScenarios"} + mode,
                environment);
            QCOMPARE(outcomes(run, mode).filter("FAIL Sample.Scenarios.Orchard").size(), 3);
            QCOMPARE(outcomes(run, mode).filter("PASS Sample.Scenarios.Smoke").size(), 3);
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(run.out.count("first boot failed"), isNewest() ? 2 : 0);
            const QStringList logs = filesBelow(sample.path("temp"), "server-main.log");
            QCOMPARE(logs.size(), isNewest() ? 1 : 3);
            VERIFY_CONTAINS(contents(logs.first()), "[Fatal] Newtonsoft.Json.JsonReaderException");
        }
    }

    void aCodeModTicksFromItsStagedCopyInEachForm() {
        const QString built = buildPath("tests/assemblies/GameMod") + '/';
        for (const auto& [mod, staged] : {std::pair("bin", "TestMods/bin/GameMod.dll"),
                                          {"bin/GameMod.dll", "TestMods/GameMod.dll"},
                                          {"GameMod.zip", "Cache/unpack/GameMod.zip/GameMod.dll"}}) {
            HarnessedRig rig;
            useHarness(rig.assembly(), version());
            put(rig.path("bin/atlas-mods.generated.txt"), (built + mod).toUtf8());
            rig.environment["ATLAS_KEEP_SCRATCH"] = "1";
            QCOMPARE(verdicts(rig.run({"--filter", "Green"})), QStringList("PASS Harnessed.Green.Ticks"));
            const QString log = contents(filesBelow(rig.path("temp"), "server-main.log").value(0));
            VERIFY_CONTAINS(log, QDir::toNativeSeparators(staged));
            VERIFY_CONTAINS(
                log, QRegularExpression(R"(\n\d+\.\d+\.\d{4} \d\d:\d\d:\d\d \[Error\] \[clumsy\] Exception: )"
                                        R"(Tripped over a root\.\r?\n   at GameMod\.Clumsy\.Stumble\(\))"));
        }
    }

    void dotnetTestAgrees() {
        const HarnessedRig rig;
        useHarness(rig.assembly(), version());
        put(rig.path("bin/xunit.runner.json"), R"({"parallelizeTestCollections": false})");
        const Finished run =
            runProgram(*findDotnet(), {"test", rig.assembly(), "--filter", "Green|Harnessed.Red|Excludes"},
                       rig.environment);
        VERIFY_CONTAINS(run.out, QRegularExpression("Failed: +1, Passed: +2,"));
        QCOMPARE(run.out.contains("[Atlas] server log: "), isNewest());
    }
};

ATLAS_TEST(HarnessVersionsTest)
#include "harness_versions_test.moc"
