#include "core/check/setup.h"
#include "tests/support/harnessed_rig.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QtEndian>

using namespace atlas;
using namespace atlas::test;

/// What `check` foresees, held against what the stand-in's boot then does.
class BootRulesTest : public QObject {
    Q_OBJECT

    /// The messages of the problems that affect a class.
    static QString foreseen(const HarnessedRig& rig, const QString& className) {
        const auto setup = checkSetup(rig.assembly(), rig.environment.value("VINTAGE_STORY"));
        if (!setup)
            return setup.error().message;
        QStringList messages;
        for (const SetupProblem& problem : setup->problems) {
            if (problem.classes.isEmpty() || problem.classes.contains(className))
                messages += problem.message;
        }
        return messages.join('\n').remove(rig.path(""));
    }

    /// With no `problem`, the class must boot and pass. With one, `check` must name it and the boot must
    /// fail.
    static void agree(const HarnessedRig& rig, const QString& className, const QString& problem = {},
                      const QString& failure = "AtlasSetupException") {
        const Finished run = rig.run({"--filter", className + '.'});
        if (problem.isEmpty()) {
            QCOMPARE(foreseen(rig, className), "");
            QVERIFY2(run.exitCode == 0, qPrintable(run.out));
        } else {
            VERIFY_CONTAINS(foreseen(rig, className), problem);
            VERIFY_CONTAINS(run.out, failure);
            QCOMPARE(run.exitCode, 1);
        }
    }

    static void patch(const QString& file, const QByteArray& from, const QByteArray& to) {
        QVERIFY(contents(file).contains(from) && from.size() == to.size());
        put(file, contents(file).replace(from, to));
    }

    static QByteArray utf16(QStringView text) {
        return {reinterpret_cast<const char*>(text.utf16()), text.size() * 2};
    }

    /// The same code under another module id, which is the first entry of the metadata's #GUID stream.
    static QByteArray anotherBuild(QByteArray dll) {
        const qsizetype root = dll.indexOf("BSJB");
        const qsizetype id =
            root + qFromLittleEndian<qint32>(dll.constData() + dll.indexOf("#GUID", root) - 8);
        dll[id] = char(~dll[id]);
        return dll;
    }

    static QString gameMod(const QString& relative) {
        return buildPath("tests/assemblies/GameMod/" + relative);
    }

private slots:
    void theRequiredGameVersionMustBeTheInstalls() {
        const HarnessedRig rig("Strict");
        agree(rig, "Strict.NotStrict");
        patch(rig.path("vanilla/VintagestoryAPI.dll"), utf16(u"1.22.3"), utf16(u"1.22.4"));
        agree(rig, "Strict.NotStrict", "requires game version 1.22.3, but the install is 1.22.4");

        const HarnessedRig notRequired;
        patch(notRequired.path("vanilla/VintagestoryAPI.dll"), utf16(u"1.22.3"), utf16(u"1.22.4"));
        agree(notRequired, "Harnessed.Green");

        const HarnessedRig unstamped("Strict");
        patch(unstamped.assembly(), "Atlas.CompiledGameVersion", "Other.CompiledGameVersion");
        agree(unstamped, "Strict.NotStrict", "recorded no game version");
    }

    void allowedDiagnosticsAreReadInStrictClassesOnly() {
        const HarnessedRig rig("Strict");
        agree(rig, "Strict.Allowed");
        agree(rig, "Strict.WrongPattern", "(\"Start++ed\")] has no valid regular expression",
              "wrong pattern");
        agree(rig, "Strict.WrongLevel", "has the Level 'Notification'", "has the Level");
        agree(rig, "Strict.EmptyLevel", "has the Level ''", "has the Level");
        agree(rig, "Strict.InheritsWrongCount", "has the Count -1", "has the Count");

        const Finished run = rig.run({"--filter", "Unforeseen"});
        VERIFY_CONTAINS(detailsOf(run, "UnforeseenWarning"),
                        "logged: Warning [clumsy] Started without settings");
        VERIFY_CONTAINS(detailsOf(run, "UnforeseenCount"), "'Started' 1 time(s)");
        QCOMPARE(foreseen(rig, "Strict.UnforeseenWarning"), "");
    }

    void aFailuresOutputHasTheLogAndFiveErrors() {
        const HarnessedRig rig("Strict");
        const QString details = detailsOf(rig.run({"--filter", "Stumbles"}), "FailsAfterSevenErrors");
        QCOMPARE(details.count("Error [clumsy] Exception: Tripped over a root."), 5);
        const QString log = QRegularExpression(R"(\[Atlas\] server log: (.*))").match(details).captured(1);
        QCOMPARE(contents(log).count("Tripped over a root."), 7);
    }

    void tokensInDataFiles_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problem");
        const QByteArray padding((1 << 20) - 3, ' ');
        QTest::newRow("mark and CRLF") << QByteArray("\xEF\xBB\xBF{\r\n{{atlas:port:Web_1.a-b}}}") << "";
        QTest::newRow("other braces") << QByteArray("{{atlas}} {{other:port:a}} \xFF") << "";
        QTest::newRow("other kind") << QByteArray("{{atlas:port:a}}\r\n{{atlas:host}}")
                                    << "Line 2 of the data file 'data/config.json' has '{{atlas:host}}'";
        QTest::newRow("no name") << QByteArray("{{atlas:port:}}") << "has '{{atlas:port:}}'";
        QTest::newRow("accent") << QByteArray("{{atlas:port:é}}") << "has '{{atlas:port:é}}'";
        QTest::newRow("unclosed") << QByteArray("{{atlas:port:a}") << "has '{{atlas:port:a}'";
        QTest::newRow("Latin-1") << QByteArray("\xE9 {{atlas:port:a}}") << "is not UTF-8";
        QTest::newRow("across two reads") << padding + "{{atlas:x}}"
                                          << "has '{{atlas:x}}'";
    }

    void tokensInDataFiles() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, problem);
        const HarnessedRig rig;
        put(rig.path("data/config.json"), text);
        agree(rig, "Harnessed.Green", problem);
    }

    void tokensBelowAFolderCountAndEachNameGetsAPort() {
        HarnessedRig rig;
        put(rig.path("saves/world.vcdbs"),
            contents(buildPath("share/atlas-explorer/sample/fixtures/village.vcdbs")));
        put(rig.path("data/extra/deep/.hidden"), "{{atlas:prot:a}}");
        agree(rig, "Harnessed.Inherits", "'data/extra/deep/.hidden' has '{{atlas:prot:a}}'");
        QCOMPARE(foreseen(rig, "Harnessed.Green"), "");

        put(rig.path("data/config.json"), "{{atlas:port:a}} {{atlas:port:b}} {{atlas:port:a}}");
        const QString log = QRegularExpression(R"(\[Atlas\] server log: (.*))")
                                .match(rig.run({"--filter", "Harnessed.Red"}).out)
                                .captured(1);
        VERIFY_CONTAINS(contents(QFileInfo(log).path() + "/../ModConfig/config.json"),
                        QRegularExpression(R"(^(\d+) (?!\1 )\d+ \1$)"));
    }

    void aCopyBesideTheTestsMustBeTheStagedBuild() {
        const QByteArray dll = contents(gameMod("bin/GameMod.dll"));
        for (const QString form : {"bin", "GameMod.zip", "renamed"}) {
            const HarnessedRig rig;
            const QString mod = form == "renamed" ? put(rig.path("mods/renamed.dll"), dll) : gameMod(form);
            put(rig.path("bin/atlas-mods.generated.txt"), mod.toUtf8());
            put(rig.path("bin/GameMod.dll"), dll);
            agree(rig, "Harnessed.Green");
            put(rig.path("bin/GameMod.dll"), anotherBuild(dll));
            agree(rig, "Harnessed.Green", "'bin/GameMod.dll' is another build", "another build was bound");
        }
    }

    void aModsLibraryMayDifferFromTheOneBesideTheTests() {
        const HarnessedRig rig;
        put(rig.path("mods/good/Newtonsoft.Json.dll"),
            anotherBuild(contents(rig.path("bin/Newtonsoft.Json.dll"))));
        agree(rig, "Harnessed.Green");
    }

    void onlyAHarnessThatHasARuleIsHeldToIt() {
        const HarnessedRig rig;
        put(rig.path("data/config.json"), "{{atlas:host}}");
        put(rig.path("bin/atlas-mods.generated.txt"), "../mods/packed.ZIP");
        put(rig.path("bin/GameMod.dll"), anotherBuild(contents(gameMod("bin/GameMod.dll"))));
        const auto problemCount = [&] {
            return foreseen(rig, "Harnessed.Green").split('\n', Qt::SkipEmptyParts).size();
        };

        patch(rig.path("bin/Atlas.dll"), "DataFilePorts", "DataFilePortz");
        QCOMPARE(problemCount(), 2);
        patch(rig.path("bin/Atlas.XUnit.dll"), "0.17.0-stand-in", "0.16.0-stand-in");
        QCOMPARE(problemCount(), 1);
        VERIFY_CONTAINS(foreseen(rig, "Harnessed.Green"), "another build");

        useHarness(rig.assembly(), "0.11");
        agree(rig, "Harnessed.Green");
    }

    void excludingTheAssemblysModsLeavesOutTheManifestToo() {
        for (const QString version : {"0.11", "0.17"}) {
            const HarnessedRig rig;
            useHarness(rig.assembly(), version);
            put(rig.path("bin/atlas-mods.generated.txt"), rig.path("gone.dll").toUtf8());
            agree(rig, "Harnessed.Excludes");
            agree(rig, "Harnessed.Green", "'gone.dll' does not exist");
        }
    }

    void aTargetPathMustStayInTheDataFolder() {
        const HarnessedRig rig;
        patch(rig.assembly(), "ModConfig", "../Config");
        agree(rig, "Harnessed.Green", "'../Config' leaves the server's data folder",
              "outside the data folder");
    }

    void aModFileMustBeWhatItsNameSays() {
        const HarnessedRig rig;
        const QString manifest = rig.path("bin/atlas-mods.generated.txt");
        put(manifest, put(rig.path("cut.zip"), contents(gameMod("GameMod.zip")).left(100)).toUtf8());
        agree(rig, "Harnessed.Green", "'cut.zip' is not a readable zip", "InvalidDataException");
        put(manifest, put(rig.path("text.dll"), "no assembly").toUtf8());
        agree(rig, "Harnessed.Green", "'text.dll' is not a readable .NET assembly",
              "BadImageFormatException");

        put(manifest, gameMod("Wrapped.zip").toUtf8());
        VERIFY_CONTAINS(foreseen(rig, "Harnessed.Green"), "has no modinfo.json at its top");
        VERIFY_CONTAINS(rig.run({"--filter", "Green"}).err, "Wrapped.zip has no modinfo.json and is ignored");
    }
};

ATLAS_TEST(BootRulesTest)
#include "boot_rules_test.moc"
