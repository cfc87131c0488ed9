#include "tests/support/harnessed_rig.h"
#include "tests/support/registry.h"
#include "tests/support/sample_copy.h"

using namespace atlas;
using namespace atlas::test;

class FixtureTest : public QObject {
    Q_OBJECT
private slots:
    void aWrittenFixtureBoots() {
        const SampleCopy sample;
        const QString file = sample.path("fixtures/village.vcdbs");
        const QStringList village{"run", sample.assembly(), "--filter", "VillageScenarios"};
        QVERIFY(QDir(sample.path("fixtures")).removeRecursively());
        QCOMPARE(runAtlas(village, sample.on("fork")).exitCode, 1);

        const Finished run = runAtlas(
            {"fixture", sample.assembly(), "--scenario", "buildsthe", "--out", file}, sample.on("vanilla"));
        QCOMPARE(withoutTimes(run.out),
                 "Building world fixture from scenario: Sample.Scenarios.WorldBuilders.BuildsTheVillage\n"
                 "PASS Sample.Scenarios.WorldBuilders.BuildsTheVillage (T)\n"
                 "Total: 1, Passed: 1, Failed: 0, Skipped: 0 (T)\n"
                 "Fixture written: " +
                     QDir::toNativeSeparators(file) +
                     "\n"
                     "Boot it with [AtlasWorld(SaveFile = \"../../fixtures/village.vcdbs\")] on a scenario "
                     "class.\n");
        VERIFY_CONTAINS(run.err, "staged from the VINTAGE_STORY install");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(runAtlas(village, sample.on("vanilla")).exitCode, 0);
    }

    void refusesBeforeAnythingBoots() {
        const HarnessedRig rig;
        const QString existing = put(rig.path("old.vcdbs"), "old");
        const std::pair<QStringList, QString> cases[] = {
            {{"--scenario", "absent", "--out", rig.path("new.vcdbs")},
             "no scenario's name contains 'absent'"},
            {{"--scenario", "Builders", "--out", rig.path("new.vcdbs")},
             "\n  Harnessed.Builders.Crashes\n  Harnessed.Builders.IsSkipped"},
            {{"--scenario", "Green", "--out", existing}, "--force"},
            {{"--scenario", "Green", "--out", rig.path("mods"), "--force"}, "is a folder"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Finished run = rig.atlas("fixture", arguments);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            VERIFY_CONTAINS(run.err, cause);
            QVERIFY(!run.err.contains("runphase"));
        }
        QCOMPARE(contents(existing), "old");
    }

    void onlyAPassingBuilderReplacesTheFile() {
        const HarnessedRig rig;
        const QString file = put(rig.path("old.vcdbs"), "old");
        for (const auto& [builder, cause] : {std::pair("Red.Fails", "did not pass"),
                                             {"Crashes", "did not pass"},
                                             {"IsSkipped", "was skipped"},
                                             {"BootsNothing", "left no world save"}}) {
            const Finished run = rig.atlas("fixture", {"--scenario", builder, "--out", file, "--force"});
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.err, cause);
            QCOMPARE(contents(file), "old");
        }
        QCOMPARE(rig.atlas("fixture", {"--scenario", "Green", "--out", file + "/below"}).exitCode, 1);
        QCOMPARE(rig.atlas("fixture", {"--scenario", "Green", "--out", file, "--force"}).exitCode, 0);
        QVERIFY(contents(file).size() > 3);
    }
};

ATLAS_TEST(FixtureTest)
#include "fixture_test.moc"
