#include "core/process/dotnet.h"
#include "tests/support/registry.h"
#include "tests/support/sample_copy.h"

#include <QDir>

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
        const Finished build = runDotnet({"build", sample.path("suite"), "--disable-build-servers",
                                          "-p:RunAnalyzers=false", "-p:NuGetAudit=false"});
        QVERIFY2(build.exitCode == 0, qPrintable(build.out));
        QVERIFY(!QFile::exists(sample.output("VintagestoryLib.dll")));
        const Finished run = runOn(sample, "vanilla", {"--filter", "Mine."});
        VERIFY_CONTAINS(run.out, "watchdog gave up");
        VERIFY_CONTAINS(run.out, "Total: 3, Passed: 2, Failed: 1");
    }
};

ATLAS_TEST(SampleTest)
#include "sample_test.moc"
