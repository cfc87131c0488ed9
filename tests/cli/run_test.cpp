#include "core/base/product.h"
#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QDir>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

class RunTest : public QObject {
    Q_OBJECT

    static QString withoutSource(const QString& text) {
        return withoutTimes(text).replace(QRegularExpression(" in .*Scenarios.cs:line \\d+"), " in SOURCE");
    }
    static QString keysOf(const Json& event) {
        QStringList keys;
        for (const auto& [key, value] : event.items())
            keys += key == "type" ? value.get<QString>() : QString::fromStdString(key);
        return keys.join(' ');
    }

private slots:
    void listsSortedWithoutAnInstall() {
        Rig rig("Ordinary");
        rig.environment.insert({{"VINTAGE_STORY", {}}, {"LC_ALL", "C"}});
        const Finished run = rig.run({"--list", "--filter", "R"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.err, "");
        QCOMPARE(run.lines().mid(0, 3),
                 (QStringList{"Die Tür knarrt (laut) & quietscht", "Ordinary.BrokenFixture.First",
                              "Ordinary.BrokenFixture.Second"}));
        QCOMPARE(run.lines().last(), "Discovered: 15");
        QCOMPARE(rig.run({"--list", "--filter", "TÜR"}).out,
                 "Die Tür knarrt (laut) & quietscht\nDiscovered: 1\n");
        const Finished none = rig.run({"--list", "--filter", "nothing"});
        QCOMPARE(none.out, "Discovered: 0\n");
        QCOMPARE(none.exitCode, 0);
    }

    void namesAndValuesFollowTheLocale() {
        SKIP_ON_WINDOWS("No variable sets the locale there.");
        Rig rig("Hostile");
        rig.environment["LC_ALL"] = "de_DE.UTF-8";
        QCOMPARE(verdicts(rig.run({"--filter", "Localised"})),
                 (QStringList{"PASS Hostile.Localised.KeepsTheUsersCulture(number: -1,5)",
                              "PASS Hostile.Localised.MaySetTheDefaultCulture"}));
    }

    void plainLines() {
        const Finished run = Rig("Ordinary").run({"--filter", "Chests"});
        QCOMPARE(withoutSource(run.out), "SKIP Ordinary.Chests.Burns: the skip reason\n"
                                         "PASS Ordinary.Chests.Opens (T)\n"
                                         "     a line the scenario wrote\n"
                                         "FAIL Ordinary.Chests.Locks (T)\n"
                                         "     System.InvalidOperationException: the lock is stuck\n"
                                         "        at Ordinary.Chests.Locks() in SOURCE\n"
                                         "     turning the key\n"
                                         "Total: 3, Passed: 1, Failed: 1, Skipped: 1 (T)\n");
        QCOMPARE(run.err.trimmed(), "chatter on the console");
        QCOMPARE(run.exitCode, 1);
    }

    void parallelLines() {
        const Rig rig("Ordinary");
        const QString trx = rig.path("new folder/out.trx");
        const Finished run =
            rig.run({"--where", "Chests.Opens|Chests.Burns|Hen", "--parallel", "1", "--trx", trx});
        QCOMPARE(withoutTimes(run.out), "Running 3 scenario(s) in 2 class(es) on 1 worker(s).\n"
                                        "SKIP [Chests] Ordinary.Chests.Burns: the skip reason\n"
                                        "PASS [Chests] Ordinary.Chests.Opens (T)\n"
                                        "     a line the scenario wrote\n"
                                        "[Chests] class finished in T\n"
                                        "PASS [Hen] Ordinary.Hen.Eats (T)\n"
                                        "[Hen] class finished in T\n"
                                        "Total: 3, Passed: 2, Failed: 0, Skipped: 1 (wall clock T)\n"
                                        "Per-class wall clock:\n"
                                        "  Ordinary.Chests: T\n"
                                        "  Ordinary.Hen: T\n"
                                        "Speedup: S (T of class time in T of wall clock)\n"
                                        "TRX report written to " +
                                            QDir::toNativeSeparators(trx) + '\n');
        QCOMPARE(run.exitCode, 0);
        const auto report = readTrx(trx);
        VERIFY_OK(report);
        QCOMPARE(verdicts(*report), verdicts(run));
        QVERIFY(!report->runError);
        QVERIFY(
            rig.run({"--filter", "Hen", "--parallel", "8"}).out.contains("in 1 class(es) on 1 worker(s)."));
    }

    void anEmptyRunFailsButASkipIsNotEmpty() {
        const Rig rig("Ordinary");
        for (const QStringList& mode : {QStringList{}, {"--parallel"}}) {
            const Finished run = rig.run(QStringList{"--filter", "nothing"} + mode);
            QCOMPARE(run.out, "No scenarios ran (nothing matched, check the assembly path and --filter).\n");
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(rig.run(QStringList{"--filter", "Burns"} + mode).exitCode, 0);
        }
        QCOMPARE(rig.survivors(), QStringList());
    }

    void anUnwritableReportFailsAGreenRun() {
        const Rig rig("Ordinary");
        const Finished run = rig.run({"--filter", "Hen", "--parallel", "--trx", rig.assembly() + "/out.trx",
                                      "--junit", rig.path("out.xml")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "cannot write");
        VERIFY_CONTAINS(contents(rig.path("out.xml")), "Ordinary.Hen");
    }

    void workerEvents() {
        const Rig rig("Ordinary");
        const Finished run = rig.run({"--worker", "--classes", " Ordinary.Chests ,"});
        const std::vector<Json> events = eventsOf(run);
        QStringList shapes;
        std::ranges::transform(events, std::back_inserter(shapes), keysOf);
        QCOMPARE(shapes, (QStringList{"v run-start assembly classes pid atlasVersion", "v class-start class",
                                      "v test-start class test", "v test-skip class test durationMs reason",
                                      "v test-start class test", "v test-pass class test durationMs output",
                                      "v test-start class test",
                                      "v test-fail class test durationMs message stack output",
                                      "v class-end class passed failed skipped",
                                      "v run-end total passed failed skipped errors wallClockMs exitCode"}));
        QCOMPARE(events[0]["assembly"].get<QString>(), rig.assembly());
        COMPARE_JSON(events[0]["classes"], Json::array({"Ordinary.Chests"}));
        QCOMPARE(events[0]["atlasVersion"].get<QString>(), productVersion());
        QCOMPARE(
            run.lines()[3],
            R"({"v":1,"type":"test-skip","class":"Ordinary.Chests","test":"Ordinary.Chests.Burns","durationMs":0,"reason":"the skip reason"})");
        COMPARE_JSON(events[7]["message"], "System.InvalidOperationException: the lock is stuck");
        QCOMPARE(run.lines()[8],
                 R"({"v":1,"type":"class-end","class":"Ordinary.Chests","passed":1,"failed":1,"skipped":1})");
        VERIFY_CONTAINS(run.lines()[9], R"("total":3,"passed":1,"failed":1,"skipped":1,"errors":0)");
        COMPARE_JSON(events[9]["exitCode"], 1);
        QCOMPARE(run.exitCode, 1);

        const Finished unknown = rig.run({"--worker", "--classes", "Chests"});
        QCOMPARE(unknown.lines().size(), 2);
        QCOMPARE(unknown.exitCode, 1);
    }

    void workerListsAndReportsABadInstall() {
        Rig rig("Ordinary");
        rig.environment["VINTAGE_STORY"] = rig.path("temp");
        const Finished list = rig.run({"--worker", "--list", "--where", "Doors.Creaks|Chests.Opens"});
        QCOMPARE(list.lines().size(), 3);
        QCOMPARE(list.lines()[0],
                 R"({"v":1,"type":"discovered","class":"Ordinary.Chests","test":"Ordinary.Chests.Opens"})");
        VERIFY_CONTAINS(list.lines()[1], "Die Tür");
        VERIFY_CONTAINS(list.lines()[2], R"("type":"run-end","total":2)");
        QCOMPARE(list.exitCode, 0);

        const Finished run = rig.run({"--worker"});
        const std::vector<Json> events = eventsOf(run);
        QCOMPARE(events.size(), 3);
        QVERIFY(events[0]["classes"].is_null());
        QCOMPARE(keysOf(events[1]), "v error message");
        COMPARE_JSON(events[2]["errors"], 1);
        COMPARE_JSON(events[2]["exitCode"], 2);
        QCOMPARE(run.exitCode, 2);
    }

    void typesThatDoNotLoadAreNamedInEveryMode() {
        const Rig rig("Unloadable");
        for (const QStringList& mode :
             {QStringList{}, {"--list"}, {"--parallel"}, {"--worker"}, {"--worker", "--list"}}) {
            const Finished run = rig.run(mode);
            QCOMPARE(run.exitCode, 2);
            for (const char* part :
                 {"Unloadable.Derived", "Unloadable.Attributed", "GameOnly", "VINTAGE_STORY"})
                VERIFY_CONTAINS(run.err, part);
        }
        put(rig.path("install/Mods/GameOnly.dll"),
            contents(buildPath("tests/assemblies/GameOnly/bin/GameOnly.dll")));
        const Finished partly = rig.run({"--list"});
        VERIFY_CONTAINS(partly.err, "1 type(s)");
        VERIFY_CONTAINS(partly.err, "Unloadable.Attributed");
        put(rig.path("install/GameAttributes.dll"),
            contents(buildPath("tests/assemblies/GameAttributes/bin/GameAttributes.dll")));
        QCOMPARE(rig.run({"--list"}).lines().last(), "Discovered: 3");
        VERIFY_CONTAINS(rig.run({"--parallel"}).out, "Total: 3, Passed: 3");
    }

    void anExtensionThatXunitDropsIsNeverGreen() {
        Rig rig("Extended");
        VERIFY_CONTAINS(rig.run({"--filter", "Sound"}).out, "Total: 2, Passed: 2, Failed: 0, Skipped: 0 (");
        const Finished misspelt = rig.run({"--filter", "Unordered"});
        VERIFY_CONTAINS(misspelt.out, "ERROR xUnit: Could not find type 'Extended.Misspelt'");
        QCOMPARE(misspelt.exitCode, 1);
        for (const auto& [part, exitCode] : {std::pair("framework", 2), {"discoverer", 2}, {"orderer", 1}}) {
            rig.environment["BROKEN"] = part;
            for (const QStringList& mode : {QStringList{}, {"--parallel"}, {"--worker"}}) {
                const Finished run = rig.run(mode + QStringList{"--filter", "Sound"});
                VERIFY_CONTAINS(run.out + run.err, QString("the %1 is broken").arg(part));
                QCOMPARE(run.exitCode, exitCode);
            }
        }
        put(rig.assembly(), contents(rig.assembly()).replace("Extended.Discoverer", "Extended.Discoverex"));
        const Finished renamed = rig.run({"--list"});
        VERIFY_CONTAINS(renamed.err, "'Extended.Discoverex' of SpecialAttribute");
        QCOMPARE(renamed.exitCode, 2);
    }

    void runsWithoutItsJsonFilesOrForAnOlderRuntime() {
        const Rig rig("Ordinary");
        const QStringList expected = verdicts(rig.run({}));
        QVERIFY(expected.contains("PASS Ordinary.Surroundings.AreTheOutputFolder"));
        const QString config = rig.path("bin/Ordinary.runtimeconfig.json");
        put(config, contents(config).replace("\"10.0.0\"", "\"8.0.0\""));
        QCOMPARE(verdicts(rig.run({})), expected);
        QVERIFY(QFile::remove(config));
        QCOMPARE(verdicts(rig.run({})), expected);
        QVERIFY(QFile::remove(rig.path("bin/Ordinary.deps.json")));
        QCOMPARE(verdicts(rig.run({})), expected);
    }

    void honoursTheRunnerConfiguration() {
        const Rig rig("Ordinary");
        const QString config = rig.path("bin/xunit.runner.json");
        const QString text =
            QChar(QChar::ByteOrderMark) +
            QString("{\r\n\"MethodDisplay\": \"METHOD\", \"methodDisplayOptions\": "
                    "\"replaceUnderscoreWithSpace\",\r\n"
                    "\"preEnumerateTheories\": false, \"failSkips\": true, \"showLiveOutput\": true }");
        put(config, QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2));
        QCOMPARE(rig.run({"--list", "--filter", "Swings"}).out, "Swings Wide\nDiscovered: 1\n");
        const Finished run = rig.run({"--where", "Burns|Opens"});
        QCOMPARE(verdicts(run), (QStringList{"FAIL Burns", "PASS Opens"}));
        VERIFY_CONTAINS(run.err, "a line the scenario wrote");

        put(rig.path("bin/Ordinary.xunit.runner.json"), R"({"stopOnFail": true})");
        const Finished stopped = rig.run({"--parallel", "1", "--where", "BrokenFixture|Hen"});
        VERIFY_CONTAINS(detailsOf(stopped, "Hen.Eats"), "stopOnFail");
        QCOMPARE(verdicts(stopped).size(), 3);

        put(rig.path("bin/Ordinary.xunit.runner.json"), "{ \"stopOnFail\": ");
        const Finished broken = rig.run({});
        QCOMPARE(broken.exitCode, 2);
        VERIFY_CONTAINS(broken.err, "Ordinary.xunit.runner.json' is not valid JSON");
    }

    void colourAndProgressAppearOnATerminalOnly() {
        SKIP_ON_WINDOWS("It needs a pseudo-terminal.");
        Rig rig("Scheduled");
        rig.environment.insert({{"TERM", "xterm"},
                                {"NO_COLOR", {}},
                                {"ATLAS", buildPath("bin/atlas")},
                                {"SUITE", rig.assembly()}});
        const QStringList onTerminal{"-qec", R"("$ATLAS" run "$SUITE" --filter FreeSlow)", "/dev/null"};
        const Finished coloured = runProgram("script", onTerminal, rig.environment);
        VERIFY_CONTAINS(coloured.out, "\x1b[32mPASS\x1b[0m");
        VERIFY_CONTAINS(coloured.out, "[0/1] 0 passed, 0 failed, 0 skipped");
        rig.environment["NO_COLOR"] = "1";
        const Finished plain = runProgram("script", onTerminal, rig.environment);
        VERIFY_CONTAINS(plain.out, "skipped, about 0:0");
        QVERIFY(!plain.out.contains(QRegularExpression("\x1b\\[\\d+m")));
    }
};

ATLAS_TEST(RunTest)
#include "run_test.moc"
