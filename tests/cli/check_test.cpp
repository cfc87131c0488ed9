#include "core/check/setup_formats.h"
#include "tests/support/harnessed_rig.h"
#include "tests/support/registry.h"
#include "tests/support/snapshot.h"

using namespace atlas;
using namespace atlas::test;

class CheckTest : public QObject {
    Q_OBJECT
private slots:
    void showsTheSetupAndChangesNothing() {
        HarnessedRig rig;
        rig.environment["VINTAGE_STORY"] = rig.path("fork");
        const QString manifest = QChar(QChar::ByteOrderMark) + QString("  ") +
                                 put(rig.path("built/Mine.dll"), contents(rig.path("mods/compiled.dll"))) +
                                 " \r\n\r\n";
        put(rig.path("bin/atlas-mods.generated.txt"),
            QByteArray(reinterpret_cast<const char*>(manifest.utf16()), manifest.size() * 2));
        const QStringList before = snapshotOf(rig.path(""));

        const Finished run = rig.atlas("check");
        const QString text = QString(run.out).remove(rig.path(""));
        VERIFY_CONTAINS(text, "Install:  fork\nStaging:  needed");
        VERIFY_CONTAINS(text, "Runtime:  .NET 10.");
        VERIFY_CONTAINS(text, "Harness:  0.17.0-stand-in\n");
        VERIFY_CONTAINS(text, "Harnessed.Excludes\n"
                              "  mod   mods/other/good (folder, from class)\n"
                              "  data  data/config.json -> ModConfig\n");
        VERIFY_CONTAINS(text, "Harnessed.Inherits\n"
                              "  mod   mods/good (folder, from assembly)\n"
                              "  mod   mods/packed.ZIP (zip, from class)\n"
                              "  mod   mods/compiled.dll (dll, from class)\n"
                              "  mod   built/Mine.dll (dll, from manifest)\n"
                              "  save  saves/world.vcdbs\n"
                              "  data  data/config.json -> ModConfig\n"
                              "  data  data/extra\n");
        QVERIFY(text.endsWith("No problems found.\n") && !text.contains("Furnished"));
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(snapshotOf(rig.path("")), before);

        const Json json = Json::parse(rig.atlas("check", {"--json"}).out.toStdString());
        QCOMPARE(json.begin().key(), "v");
        COMPARE_JSON(json["stagingNeeded"], true);
        COMPARE_JSON(json["classes"][3]["mods"][1],
                     Json({{"path", rig.path("mods/packed.ZIP")}, {"form", "zip"}, {"origin", "class"}}));
        COMPARE_JSON(json["problems"], Json::array());
    }

    void followsLinksAsTheSystemDoes() {
        SKIP_ON_WINDOWS("There, two dots never follow a link.");
        const HarnessedRig rig;
        QDir().mkpath(rig.path("far/away"));
        QVERIFY(QFile::link(rig.path("bin"), rig.path("far/away/bin")));
        for (const char* assembly : {"far/away/bin/Harnessed.dll", "far/away/bin/../bin/Harnessed.dll",
                                     "far/away/bin/../mods/../bin/Harnessed.dll"})
            QCOMPARE(runAtlas({"check", rig.path(assembly)}, rig.environment).exitCode, 0);
    }

    void namesEveryProblemAtOnce() {
        const HarnessedRig rig;
        for (const char* file :
             {"mods/good/modinfo.json", "mods/compiled.dll", "saves/world.vcdbs", "data/config.json",
              "bin/VintagestoryAPI.pdb", "vanilla/VintagestoryAPI.pdb"})
            QVERIFY(QFile::remove(rig.path(file)));
        put(rig.path("bin/atlas-mods.generated.txt"),
            (put(rig.path("notes.txt"), "") + '\n' + rig.path("mods/other/good")).toUtf8());
        const Finished run = rig.atlas("check");
        const QString problems = run.out.section("Problems (7):", 1).remove(rig.path(""));
        for (const char* problem :
             {"'mods/good' has no modinfo.json", "mod 'mods/compiled.dll' does not exist",
              "'saves/world.vcdbs' does not exist", "'data/config.json' does not exist",
              "'notes.txt' is neither", "VintagestoryAPI.pdb",
              "'mods/good' and 'mods/other/good' are both staged as 'good'"})
            QVERIFY2(problems.contains(problem), qPrintable(run.out));
        QCOMPARE(run.exitCode, 1);
    }

    void findsTypesThatDoNotLoad() {
        Rig rig("Unloadable");
        const Finished run = runAtlas({"check", rig.assembly(), "--json"}, rig.environment);
        const Json json = Json::parse(run.out.toStdString());
        COMPARE_JSON(json["problems"][0]["classes"], Json::array({"Unloadable.Derived"}));
        COMPARE_JSON(json["problems"][1]["classes"], Json::array({"Unloadable.Attributed"}));
        QVERIFY(json["harnessVersion"].is_null());
        QCOMPARE(run.exitCode, 1);

        for (const QString name : {"GameOnly", "GameAttributes"})
            put(rig.path("install/Lib/" + name + ".dll"),
                contents(buildPath(QString("tests/assemblies/%1/bin/%1.dll").arg(name))));
        QCOMPARE(runAtlas({"check", rig.assembly()}, rig.environment).exitCode, 0);
        const Finished without = runAtlas({"check", rig.assembly()});
        VERIFY_CONTAINS(without.out, "VINTAGE_STORY");
        QCOMPARE(without.exitCode, 1);
    }

    void amongSeveralSuitesOnlyThoseOnTheHarnessNeedAnInstall() {
        const SampleCopy sample;
        const auto plain = checkSetup(sample.unitTests(), {});
        const auto scenarios = checkSetup(sample.modScenarios(), {});
        const auto installed = checkSetup(sample.modScenarios(), sample.install("fork"));
        QVERIFY(plain && scenarios && installed);
        VERIFY_CONTAINS(setupText(*plain), "No game install is chosen");

        const std::vector fine{*plain, *installed};
        QVERIFY(!hasProblems(fine));
        VERIFY_CONTAINS(setupText(fine), "Install:  none\nStaging:  not needed\n");
        VERIFY_CONTAINS(setupText(fine),
                        '\n' + setupText(*installed) + "\nChecked 2 suite(s): no problems.\n");
        COMPARE_JSON(Json::parse(setupJson(fine).toStdString())["exitCode"], 0);

        const std::vector lacking{*plain, *scenarios};
        QVERIFY(hasProblems(lacking));
        QVERIFY(setupText(lacking).endsWith("Checked 2 suite(s): problems in Beekeeping.Scenarios.dll.\n"));
        const Json json = Json::parse(setupJson(lacking).toStdString());
        Json alone = Json::parse(setupJson(*scenarios).toStdString());
        alone.erase("v");
        COMPARE_JSON(json["suites"][0]["problems"], Json::array());
        COMPARE_JSON(json["suites"][1], alone);
        COMPARE_JSON(json["exitCode"], 1);

        const auto unloadable = checkSetup(Rig("Unloadable").assembly(), {});
        QVERIFY(unloadable && hasProblems({*unloadable}));
    }
};

ATLAS_TEST(CheckTest)
#include "check_test.moc"
