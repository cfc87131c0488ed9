#include "core/process/dotnet.h"
#include "tests/support/registry.h"
#include "tests/support/sample_copy.h"

#include <QDir>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

class SampleTest : public QObject {
    Q_OBJECT

    static Finished runOn(const SampleCopy& sample, const QString& install, const QStringList& options) {
        Environment environment = sample.on(install);
        environment["SAMPLE_EXPECTED_FLAVOR"] = install;
        return runAtlas(QStringList{"run", sample.assembly()} + options, environment);
    }

    static Finished runDotnet(const QStringList& arguments, const Environment& environment = {}) {
        return runProgram(*findDotnet(), arguments, environment);
    }

    static Finished build(const QString& project, const QStringList& options = {}) {
        return runDotnet(QStringList{"build", project, "--disable-build-servers", "-p:RunAnalyzers=false",
                                     "-p:NuGetAudit=false"} +
                         options);
    }

private slots:
    void oneBuildRunsOnVanillaForkAndVanilla() {
        const SampleCopy sample;
        QString previous = "vanilla";
        for (const QString install : {"vanilla", "fork", "vanilla"}) {
            const Finished run = runOn(sample, install, {"--parallel", "4"});
            const bool fork = install == "fork";
            VERIFY_CONTAINS(run.out, fork ? "Total: 25, Passed: 23, Failed: 1, Skipped: 1"
                                          : "Total: 25, Passed: 24, Failed: 0, Skipped: 1");
            QCOMPARE(run.out.contains("FAIL [EntityScenarios] Sample.Scenarios.EntityScenarios.FarEntity"),
                     fork);
            QCOMPARE(run.exitCode, fork ? 1 : 0);
            QCOMPARE(run.err.contains("staged from the VINTAGE_STORY install"), install != previous);
            for (const QString name : {"VintagestoryAPI.dll", "VintagestoryAPI.pdb"})
                QCOMPARE(contents(sample.output(name)), contents(sample.install(install) + '/' + name));
            previous = install;
        }
    }

    // The harness would stage any other mix by itself, so the mix is made within the install.
    void unstagedMixCannotBoot() {
        for (const auto& [server, api] : {std::pair("fork", "vanilla"), std::pair("vanilla", "fork")}) {
            const SampleCopy sample;
            for (const QString name : {"/VintagestoryAPI.dll", "/VintagestoryAPI.pdb"})
                put(sample.install(server) + name, contents(sample.install(api) + name));
            const Finished run = runOn(sample, server, {"--filter", "UsesTheRequestedSeed"});
            VERIFY_CONTAINS(run.out, "System.MissingFieldException");
            QCOMPARE(run.exitCode, 1);
        }
    }

    void olderNewtonsoftFailsDotnetTestButNotOurFirstRun() {
        const SampleCopy sample;
        const QByteArray older = contents(buildPath("tests/newtonsoft/13.0.1.dll"));
        Environment environment = sample.on("vanilla");
        QDir().mkpath(environment[tempVariable] = sample.path("temp"));
        put(sample.output("Newtonsoft.Json.dll"), older);
        // Windows lets nobody replace the library once it is loaded.
        VERIFY_CONTAINS(
            runDotnet({"test", sample.assembly(), "--filter", "UsesTheRequestedSeed"}, environment).out,
            QSysInfo::kernelType() == "winnt" ? "could not be staged"
                                              : "A stale Newtonsoft.Json.dll was loaded");
        put(sample.output("Newtonsoft.Json.dll"), older);
        VERIFY_CONTAINS(runOn(sample, "vanilla", {"--filter", "UsesTheRequestedSeed"}).out,
                        "Passed: 1, Failed: 0");
    }

    void builderWritesTheShippedFixture() {
        const SampleCopy sample;
        const QString written = sample.path("new.vcdbs");
        const Finished run =
            runAtlas({"fixture", sample.assembly(), "--scenario", "BuildsTheVillage", "--out", written},
                     sample.on("vanilla"));
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(contents(written), contents(sample.path("fixtures/village.vcdbs")));
    }

    void copyCanBeEditedAndRebuilt() {
        const SampleCopy sample;
        put(sample.path("suite/Mine.cs"), R"(
            public class Mine : AtlasScenarioBase
            {
                public static TheoryData<BlockPos> Places => [new BlockPos(0, 0, 0), new BlockPos(1, 1, 1)];

                [AtlasTheory, MemberData(nameof(Places))]
                public void RowsAppearLate(BlockPos place) => Assert.Equal("game:air", World.BlockAt(place));

                [AtlasScenario(TimeoutMs = 50)]
                public void Hangs() => Thread.Sleep(Timeout.Infinite);
            })");
        const Finished built = build(sample.path("suite"));
        QVERIFY2(built.exitCode == 0, qPrintable(built.out));
        QVERIFY(!QFile::exists(sample.output("VintagestoryLib.dll")));
        const Finished run = runOn(sample, "vanilla", {"--filter", "Mine."});
        VERIFY_CONTAINS(run.out, "watchdog gave up");
        VERIFY_CONTAINS(run.out, "Total: 3, Passed: 2, Failed: 1");
    }

    void theManualsRecipeWorksAsWritten() {
        const SampleCopy sample;
        const QString recipe =
            QString(contents(sourcePath("docs/sample.md"))).section("## Writing your own scenarios", 1);
        for (const auto& [language, file] :
             {std::pair("xml", "mine/Mine.csproj"), {"csharp", "mine/Torches.cs"}})
            put(sample.path(file),
                recipe.section(QString("```") + language, 1).section("```", 0, 0).toUtf8());
        const Finished built = build(sample.path("mine"));
        QVERIFY2(built.exitCode == 0, qPrintable(built.out));
        VERIFY_CONTAINS(
            runAtlas({"run", sample.path("mine/bin/Debug/net10.0/Mine.dll")}, sample.on("vanilla")).out,
            "Total: 1, Passed: 1");
    }

    void theModsTestsRunInACopyWithoutABuild() {
        const SampleCopy sample;
        const QString checked = runAtlas({"check", sample.modScenarios()}, sample.on("fork")).out;
        VERIFY_CONTAINS(checked, "mod   " + QFileInfo(sample.modScenarios()).canonicalPath() +
                                     "/atlas-mods/Beekeeping (folder");
        VERIFY_CONTAINS(checked, "No problems found.");
        const Finished run = runAtlas({"run", sample.modScenarios()}, sample.on("fork"));
        VERIFY_CONTAINS(run.out, "Total: 8, Passed: 8");
        VERIFY_CONTAINS(
            run.err, QRegularExpression(R"(code of beekeeping from .*TestMods.Beekeeping.Beekeeping\.dll)"));
    }

    void theSolutionBuildsAndPassesUnderDotnetTest() {
        const SampleCopy sample;
        const QDir output = QFileInfo(sample.modScenarios()).dir();
        const QString leftOver = put(output.filePath("atlas-mods/Beekeeping/assets/old.json"), "{}");
        const Finished built = build(sample.path("Sample.slnx"));
        QVERIFY2(built.exitCode == 0, qPrintable(built.out));
        const QFileInfo listed(
            QString::fromUtf8(contents(output.filePath("atlas-mods.generated.txt"))).trimmed());
        QVERIFY(listed.isAbsolute());
        QCOMPARE(listed.canonicalFilePath(), output.canonicalPath() + "/atlas-mods/Beekeeping");
        QVERIFY(!QFile::exists(leftOver) && !output.exists("Beekeeping.dll"));

        Environment environment = sample.on("vanilla");
        QDir().mkpath(environment[tempVariable] = sample.path("temp"));
        const Finished all = runDotnet(
            {"test", sample.path("Sample.slnx"), "--no-build", "--disable-build-servers"}, environment);
        for (const QString passed : {"8", "12", "24"})
            VERIFY_CONTAINS(all.out, QRegularExpression("Failed: +0, Passed: +" + passed + ','));
        QCOMPARE(all.exitCode, 0);
        VERIFY_CONTAINS(runDotnet({"test", sample.unitTests()}, {{"VINTAGE_STORY", {}}}).out, "Passed!");
    }

    // That version lists a referenced mod's .dll, so the code runs but its assets are not there.
    void anEditedModRunsAsABareDllOnTheOlderHarness() {
        const SampleCopy sample;
        const QString source = sample.path("src/Beekeeping/HiveCommands.cs");
        put(source, contents(source).replace("There is no hive there", "Edited"));
        const Finished built = build(sample.path("tests/Beekeeping.Scenarios"), {"-p:StandInVersion=0.11"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.out));
        const QString checked = runAtlas({"check", sample.modScenarios()}, sample.on("vanilla")).out;
        VERIFY_CONTAINS(checked, "Harness:  0.11.0-stand-in\n");
        VERIFY_CONTAINS(checked, "src/Beekeeping/bin/Debug/net10.0/Beekeeping.dll (dll, from manifest)");
        const Finished run = runAtlas({"run", sample.modScenarios()}, sample.on("vanilla"));
        VERIFY_CONTAINS(run.out, "\"Edited\"");
        VERIFY_CONTAINS(run.out, "Unknown block 'beekeeping:candle'");
        VERIFY_CONTAINS(run.out, "Total: 8, Passed: 6, Failed: 2");
    }
};

ATLAS_TEST(SampleTest)
#include "sample_test.moc"
