#include "core/base/json.h"
#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"
#include "tests/support/snapshot.h"

#include <QDir>

using namespace atlas;
using namespace atlas::test;

/// `test`, `parity` and `check` on the sample's whole repository, with real builds.
class RepositoryCommandTest : public QObject {
    Q_OBJECT

    std::optional<SampleCopy> sample_;

    Finished atlas(const QStringList& arguments, Environment environment = {}) const {
        environment.insert({{"GITHUB_ACTIONS", {}}, {"XDG_CACHE_HOME", sample_->path("cache")}});
        environment["VINTAGE_STORY"] = environment.value("VINTAGE_STORY");
        QProcess process;
        process.setWorkingDirectory(sample_->path(""));
        startProgram(process, buildPath("bin/atlas"), arguments, environment);
        return finishProgram(process);
    }

    /// Edits a file of the sample until the result goes out of scope.
    auto edit(const QString& file, const QByteArray& from, const QByteArray& to) const {
        const QByteArray before = contents(sample_->path(file));
        put(sample_->path(file), QByteArray(before).replace(from, to));
        return qScopeGuard([path = sample_->path(file), before] { put(path, before); });
    }

private slots:
    void initTestCase() {
        sample_.emplace();
        QDir().mkpath(sample_->path("cache/atlas-explorer/installs"));
        VERIFY_OK(
            copyFolder(sample_->install("fork"), sample_->path("cache/atlas-explorer/installs/1.22.3")));
    }

    void oneCommandBuildsAndRunsEverything() {
        const Finished run = atlas({"test", "--trx", "all.trx", "--parallel", "4"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        QCOMPARE(run.lines().first(),
                 "Running 45 tests in 15 classes of 3 suites on vanilla, with 4 workers");
        QCOMPARE(run.lines().filter("PASS  ").size(), 15);
        QCOMPARE(verdicts(*readTrx(sample_->path("all.trx"))).size(), 45);
    }

    void anotherInstallLeavesTheBuildOutputAlone() {
        const QStringList before = snapshotOf(sample_->path("suite")) + snapshotOf(sample_->path("tests"));
        const Finished run =
            atlas({"test", "--no-build", "--install", "FORK", "--where", "EntityScenarios|Smoke|Candle"});
        QCOMPARE(run.exitCode, 1);
        const QString brief = detailsOf(run, "FarEntityUpdatesEveryTick");
        VERIFY_CONTAINS(contents(brief.section("Server log: ", 1).section('\n', 0, 0)), "now running");
        VERIFY_CONTAINS(brief, "Sample.Scenarios.csproj");
        VERIFY_CONTAINS(brief, " --install FORK --where ");
        VERIFY_CONTAINS(run.lines().last(), "Failed: 1 failed, 7 passed");
        QCOMPARE(snapshotOf(sample_->path("suite")) + snapshotOf(sample_->path("tests")), before);
    }

    void anInstallIsANameAFolderAVersionOrTheVariable() {
        const QStringList far{"test", "suite", "--no-build", "--filter", "FarEntityUpdatesEveryTick"};
        VERIFY_CONTAINS(atlas(far + QStringList{"--install", "installs/fork"}).out, " on fork, ");
        const Finished version = atlas(far + QStringList{"--install", "1.22.3"}, sample_->on("vanilla"));
        VERIFY_CONTAINS(version.out, " on 1.22.3, ");
        QCOMPARE(version.exitCode, 1);
        const Finished variable = atlas(far, sample_->on("fork"));
        VERIFY_CONTAINS(variable.out, " on fork, ");
        VERIFY_CONTAINS(variable.out.section("Rerun: ", 1), QDir::toNativeSeparators("/installs/fork"));
        for (const auto& [word, cause] : {std::pair("frok", "(vanilla, fork)"),
                                          {"mods", "VintagestoryLib.dll"},
                                          {"1.0.0", "ATLAS_GAME_CATALOG"}}) {
            const Finished refused = atlas(far + QStringList{"--install", word});
            QCOMPARE(refused.exitCode, 2);
            VERIFY_CONTAINS(refused.err, cause);
        }
    }

    void onlyASuiteOnTheHarnessNeedsAnInstall() {
        const Environment unusable{{"VINTAGE_STORY", sample_->path("gone")}};
        QCOMPARE(atlas({"test", sample_->unitTests()}, unusable).exitCode, 0);
        const Finished refused = atlas({"test", sample_->unitTests(), sample_->assembly()}, unusable);
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.err, "Sample.Scenarios needs the game, but install 'gone'");
    }

    void thePlanCountsTheWorkersOfEachShard() {
        const auto shardsOn = [this](const QString& workers) {
            const Finished run = atlas(
                {"test", "--no-build", "--timings", "all.trx", "--plan-shards", "1", "--parallel", workers});
            return Json::parse(run.out.toStdString())["shards"].size();
        };
        QVERIFY(shardsOn("1") > 1);
        QCOMPARE(shardsOn("15"), 1);
    }

    void parityUsesEveryInstallAndTheExpectationsOfTheFile() {
        const QStringList few{"parity",  "--no-build",
                              "--where", "FarEntityUpdatesEveryTick|Smoke|HiveTests|Candle",
                              "--out",   "out"};
        const Finished known = atlas(few);
        QVERIFY2(known.exitCode == 0, qPrintable(known.out + known.err));
        QCOMPARE(verdicts(*readTrx(sample_->path("out/vanilla.trx"))).filter("PASS").size(), 10);
        QCOMPARE(verdicts(*readTrx(sample_->path("out/fork.trx"))).filter("FAIL").size(), 1);
        QCOMPARE(atlas(few + QStringList{"--install", "vanilla", "--install", "1.22.3"}).exitCode, 1);

        const QString baseline =
            put(sample_->path("out/baseline.trx"), contents(sample_->path("out/vanilla.trx")));
        const auto broken = edit("atlas.json", "\"expect\"", "\"expekt\"");
        const Finished misspelt = atlas(few);
        QCOMPARE(misspelt.exitCode, 2);
        VERIFY_CONTAINS(misspelt.err, "expekt");
        QVERIFY(isAborted(*readTrx(sample_->path("out/vanilla.trx"))));
        QVERIFY(!isAborted(*readTrx(baseline)));
        // A bare assembly never reads the file.
        QCOMPARE(atlas({"parity", sample_->assembly(), "--filter", "Smoke", "--install", "a=installs/vanilla",
                        "--install", "b=1.22.3"})
                     .exitCode,
                 0);
        QCOMPARE(atlas({"run", sample_->assembly(), "--list"}).exitCode, 0);
    }

    void checkReportsOnEachSuite() {
        const Finished sound = atlas({"check", "--no-build"});
        QVERIFY2(sound.exitCode == 0, qPrintable(sound.out + sound.err));
        for (const char* suite : {"Beekeeping.Tests.dll", "Beekeeping.Scenarios.dll", "Sample.Scenarios.dll"})
            VERIFY_CONTAINS(sound.out, suite);
        QVERIFY(QDir(sample_->path("mods")).rename("orchard", "aside"));
        QCOMPARE(atlas({"check", "Sample.slnx", "--no-build"}).exitCode, 1);
        QVERIFY(QDir(sample_->path("mods")).rename("aside", "orchard"));
    }

    void aProjectsRunSettingsReachItsTests() {
        put(sample_->path("suite/ci.runsettings"),
            "<RunSettings><RunConfiguration><EnvironmentVariables><SAMPLE_EXPECTED_FLAVOR>strawberry"
            "</SAMPLE_EXPECTED_FLAVOR></EnvironmentVariables></RunConfiguration></RunSettings>");
        const auto named = edit("suite/Sample.Scenarios.csproj", "</Project>",
                                "<PropertyGroup><RunSettingsFilePath>ci.runsettings</RunSettingsFilePath></"
                                "PropertyGroup></Project>");
        const QStringList smoke{"test", "suite", "--no-build", "--filter", "Smoke"};
        VERIFY_CONTAINS(atlas(smoke, sample_->on("vanilla")).out, "strawberry");
        QCOMPARE(atlas(smoke).exitCode, 0); // The install of atlas.json sets the variable too, and wins.
    }

    void aFailedBuildRunsNothingAndLeavesNoGreenReport() {
        const auto broken = edit("src/Beekeeping/Hive.cs", "class Hive", "clas Hive");
        const Finished run = atlas({"test", "--trx", "all.trx"});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, QRegularExpression(R"(Hive\.cs\(\d+,\d+\): error CS)"));
        QVERIFY(isAborted(*readTrx(sample_->path("all.trx"))));
    }
};

ATLAS_TEST(RepositoryCommandTest)
#include "repository_command_test.moc"
