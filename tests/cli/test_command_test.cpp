#include "core/base/files.h"
#include "core/staging/folder_copy.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_writer.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QDir>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

/// `atlas test` on assemblies, which spares each test a build. repository_command_test.cpp builds.
class TestCommandTest : public QObject {
    Q_OBJECT

    /// Two plain xUnit suites and no install.
    struct TwoSuites : Rig {
        TwoSuites() : Rig("Shared") {
            std::ignore = copyFolder(buildPath("tests/assemblies/Chosen/bin"), path("other"));
            environment.insert({{"VINTAGE_STORY", {}}, {"GITHUB_ACTIONS", {}}});
        }
        QStringList words(const QStringList& arguments) const {
            return QStringList{"test", assembly(), path("other/Chosen.dll")} + arguments;
        }
        Finished test(const QStringList& arguments) const { return runAtlas(words(arguments), environment); }
    };

    static QStringList suitesAndVerdicts(const QString& trx) {
        QStringList lines;
        const auto report = readTrx(trx);
        for (const TestResult& result : report ? report->results : std::vector<TestResult>())
            lines += suiteName(result.assembly) + ' ' + outcomeName(result.outcome) + ' ' + result.name;
        lines.sort();
        return lines;
    }

private slots:
    void aPlainSuiteSharesItsProcessAndFixturesAsUnderXunit() {
        TwoSuites rig;
        put(rig.path("bin/xunit.runner.json"), R"({"maxParallelThreads": 2})");
        const Finished run = rig.test({"--where", "Reads|Writes|Twin"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        QCOMPARE(withoutTimes(run.lines().first()), "Running 4 tests in 4 classes of 1 suite, with 1 worker");
        VERIFY_CONTAINS(withoutTimes(run.out), "\nPASS  Shared.Reads  1 passed in T\n");
        QCOMPARE(withoutTimes(run.lines().last()), "Passed: 4 passed (T)");
        QCOMPARE(QDir(rig.path("witness")).entryList({"*.fixture"}).size(), 1);

        put(rig.path("bin/xunit.runner.json"), R"({"parallelizeTestCollections": false})");
        rig.environment["PATIENCE_MS"] = "500";
        VERIFY_CONTAINS(rig.test({"--filter", "Twin"}).lines().last(), "Failed: 1 failed, 1 passed");
        QCOMPARE(QDir(rig.path(".")).entryList({".atlas-*"}, QDir::AllEntries | QDir::Hidden), QStringList());
    }

    void eachFailureIsBriefAndSaysHowToRerunIt() {
        const TwoSuites rig;
        const Finished run = rig.test({"--filter", "Shared.Fails"});
        QCOMPARE(run.exitCode, 1);
        const QString brief = detailsOf(run, "Shared.Fails.WithCommands");
        VERIFY_CONTAINS(
            brief, QRegularExpression("InvalidOperationException: 50% done\n.*\n +at Shared.Fails.Throw.*"
                                      "Tests.cs:line \\d+\n +at Shared.Fails.WithCommands.*\n +Rerun: "));
        VERIFY_CONTAINS(
            run.out,
            QRegularExpression(R"(\nFAIL Shared.Fails.Alike\(row: \d\), and 2 more of its class alike\n)"));
        QCOMPARE(run.out.count("no boot"), 1);
#ifndef Q_OS_WIN
        Environment shell = rig.environment;
        shell["PATH"] = buildPath("bin") + ':' + qEnvironmentVariable("PATH");
        const Finished again = runProgram("sh", {"-c", brief.section("Rerun: ", 1)}, shell);
        QCOMPARE(withoutTimes(again.lines().last()), "Failed: 1 failed (T)");
        VERIFY_CONTAINS(again.out, "FAIL Shared.Fails.WithCommands\n");
#endif
    }

    void aCrashOrAFixtureThatThrowsSaysWhereItHappened() {
        TwoSuites rig;
        put(rig.path("bin/xunit.runner.json"), R"({"maxParallelThreads": 1})");
        const Finished crash = rig.test({"--where", "Shared.Crashes|Reads|StepC"});
        QCOMPARE(crash.exitCode, 1);
        VERIFY_CONTAINS(detailsOf(crash, "(worker crashed)"), "Shared.Crashes.AtOnce was running.");
        VERIFY_CONTAINS(detailsOf(crash, "(worker crashed)"), "the engine gave up");
        QVERIFY(!detailsOf(crash, "(worker crashed)").contains("--where"));
        VERIFY_CONTAINS(crash.lines().last(), "Failed: 2 failed, 2 passed");

        put(rig.path("bin/xunit.runner.json"), R"({"maxParallelThreads": 3})");
        rig.environment["BROKEN"] = "fixture";
        const Finished fixture = rig.test({"--where", "Reads|Twin"});
        QCOMPARE(fixture.exitCode, 1);
        VERIFY_CONTAINS(detailsOf(fixture, "Shared.Reads (failed outside its scenarios)"), "would not close");
        VERIFY_CONTAINS(fixture.lines().last(), "Failed: 3 passed; 1 error outside the tests");
    }

    void inGithubActionsAFailureIsAnAnnotationAndItsTextIsNoCommand() {
        TwoSuites rig;
        rig.environment.insert({{"GITHUB_ACTIONS", "true"}, {"GITHUB_WORKSPACE", sourcePath("")}});
        put(rig.path("bin/xunit.runner.json"), R"({"maxParallelThreads": 1})");
        const QStringList lines = rig.test({"--where", "WithCommands|Shared.Crashes"}).lines();
        const QString token = lines.first().section("::stop-commands::", 1);
        QCOMPARE(token.size(), 32);
        const QStringList commands = lines.mid(lines.indexOf("::" + token + "::") + 1);
        QCOMPARE(commands.size(), 2);
        const QStringList source =
            QString(contents(sourcePath("tests/assemblies/Shared/Tests.cs"))).split('\n');
        const auto placeOf = [&source](const QString& text) {
            return QString("::error file=tests/assemblies/Shared/Tests.cs,line=%1,")
                .arg(source.indexOf(source.filter(text).first()) + 1);
        };
        // A crash has no stack, so its place is that of the test which was running.
        VERIFY_CONTAINS(commands[0], placeOf("FailFast") + "title=Shared (worker crashed)::");
        VERIFY_CONTAINS(commands[1], "title=Shared.Fails.WithCommands::System.InvalidOperationException: "
                                     "50%25 done%0A::warning::forged");
        QVERIFY2(commands[1].startsWith(placeOf("void Throw")), qPrintable(commands[1]));
    }

    void aClassInTwoAssembliesStaysTwoTests() {
        const TwoSuites rig;
        const QString trx = rig.path("all.trx");
        const Finished run = rig.test({"--filter", "StepB", "--trx", trx, "--junit", rig.path("all.xml"),
                                       "--markdown", rig.path("all.md")});
        VERIFY_CONTAINS(run.out, "\nPASS  Chosen.StepB [Chosen]  1 passed");
        VERIFY_CONTAINS(run.out, "\nFAIL Chosen.StepB.Works [Shared]\n");
        const QStringList both{"Chosen passed Chosen.StepB.Works", "Shared failed Chosen.StepB.Works"};
        QCOMPARE(suitesAndVerdicts(trx), both);
        QCOMPARE(contents(rig.path("all.xml")).count("<testcase "), 2);
        VERIFY_CONTAINS(contents(rig.path("all.md")), "the namesake fails");
        QCOMPARE(rig.test({"--rerun-failed", trx, "--list"}).out,
                 "Shared\n  Chosen.StepB.Works\nDiscovered: 1\n");

        QCOMPARE(
            runAtlas({"test", rig.path("other/Chosen.dll"), "--rerun-failed", trx}, rig.environment).exitCode,
            2);

        for (const QString& shard : QStringList{"1", "2"})
            rig.test({"--filter", "StepB", "--shard", shard + "/2", "--trx", rig.path(shard + ".trx")});
        QCOMPARE(suitesAndVerdicts(rig.path("1.trx")).size(), 1);
        QCOMPARE(runAtlas({"merge", rig.path("1.trx"), rig.path("2.trx"), "--out", rig.path("merged.trx")})
                     .exitCode,
                 0);
        QCOMPARE(suitesAndVerdicts(rig.path("merged.trx")), both);
        QCOMPARE(runAtlas({"diff", trx, rig.path("merged.trx"), "--symmetric"}).exitCode, 0);

        QCOMPARE(runAtlas({"merge", rig.path("1.trx"), "--out", rig.path("merged.trx")}).exitCode, 2);
        QVERIFY(isAborted(*readTrx(rig.path("merged.trx"))));
    }

    void twoAssembliesOfOneNameStayTwoSuites() {
        const TwoSuites rig;
        VERIFY_OK(copyFolder(rig.path("other"), rig.path("twin")));
        const auto failingIn = [&rig](const QString& folder) {
            for (const QString& each : QStringList{"other", "twin"})
                put(rig.path(each + "/xunit.runner.json"), each == folder ? R"({"failSkips": true})" : "{}");
            const QString trx = rig.path(folder + ".trx");
            runAtlas({"test", rig.path("other/Chosen.dll"), rig.path("twin/Chosen.dll"), "--filter", "Rests",
                      "--trx", trx},
                     rig.environment);
            return trx;
        };
        const Finished diff = runAtlas({"diff", failingIn("other"), failingIn("twin")});
        QCOMPARE(diff.exitCode, 1);
        VERIFY_CONTAINS(diff.out, "twin-Chosen)] Chosen.Idle.Rests");
    }

    void aReportNeverReplacesAFileOfTheProject() {
        const TwoSuites rig;
        const QString notes = put(rig.path("notes.md"), "# Mine");
        const QByteArray assembly = contents(rig.assembly());
        VERIFY_CONTAINS(rig.test({"--trx", rig.assembly()}).err, "would replace");
        VERIFY_CONTAINS(rig.test({"--trx", notes, "--junit", notes}).err, "the same file");
        QCOMPARE(rig.test({"--markdown", notes, "--install", "nowhere"}).exitCode, 2);
        QCOMPARE(contents(rig.assembly()), assembly);
        QCOMPARE(contents(notes), "# Mine");
    }

    void anErrorNamesTheUsersFileAndNotItsCopy() {
        const TwoSuites rig;
        put(rig.path("bin/xunit.runner.json"), "{");
        VERIFY_CONTAINS(rig.test({}).err, "bin/xunit.runner.json");
    }

    void aSelectionIsEmptyOnlyIfItIsEmptyInAllSuites() {
        const TwoSuites rig;
        QCOMPARE(rig.test({"--filter", "StepC"}).exitCode, 0);
        const Finished none = rig.test({"--filter", "nothing"});
        QCOMPARE(none.exitCode, 1);
        QCOMPARE(none.lines(), QStringList("Failed: no tests matched the selection"));
        QCOMPARE(none.err, "");
        VERIFY_CONTAINS(rig.test({"--filter", "FullyQualifiedName~StepC"}).err, "use --where");
    }

    void stopOnFailStopsOnlyItsOwnSuite() {
        const TwoSuites rig;
        put(rig.path("bin/xunit.runner.json"), R"({"stopOnFail": true})");
        const Finished run = rig.test({"--where", "Shared.Fails|StepC", "--parallel", "1"});
        VERIFY_CONTAINS(run.lines().last(), "Failed: 4 failed, 1 passed; 3 of the failures were not run");
    }

    void shardsArePlannedFromATimeBudget() {
        const TwoSuites rig;
        Report timings;
        for (const auto& [name, time] :
             {std::pair("StepA", 60s), {"StepC", 50s}, {"Slots", 40s}, {"Waits", 30s}})
            timings.results.push_back({.name = name,
                                       .className = QString("Chosen.") + name,
                                       .assembly = "Chosen.dll",
                                       .outcome = Outcome::Passed,
                                       .duration = time});
        VERIFY_OK(writeTrx(timings, rig.path("times.trx")));
        const QStringList options{"--where", "StepA|StepC|Slots|Waits", "--timings", rig.path("times.trx"),
                                  "--plan-shards"};
        QCOMPARE(rig.test(options + QStringList("180")).out, R"({"v":1,"shards":["1/1"],"overBudget":[]})"
                                                             "\n");
        QCOMPARE(rig.test(options + QStringList("90")).out,
                 R"({"v":1,"shards":["1/2","2/2"],"overBudget":[]})"
                 "\n");
        QCOMPARE(rig.test(options + QStringList("55")).out,
                 R"({"v":1,"shards":["1/4","2/4","3/4","4/4"],"overBudget":["Chosen.StepA"]})"
                 "\n");
        QVERIFY(!QFile::exists(rig.path("witness/waiting")));
        QCOMPARE(rig.test({"--plan-shards", "60"}).exitCode, 2);
        QCOMPARE(rig.test(options + QStringList{"60", "--filter", "nothing"}).exitCode, 1);
    }

    void aRebuildDuringTheRunChangesNothing() {
        const TwoSuites rig;
        QProcess process;
        startProgram(process, buildPath("bin/atlas"), rig.words({"--where", "Waits|StepC"}), rig.environment);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.path("witness/waiting")), 60'000);
        QVERIFY(removeFolder(rig.path("other")));
        put(rig.path("witness/release"), "");
        QCOMPARE(withoutTimes(finishProgram(process).lines().last()), "Passed: 2 passed (T)");
    }

    void aStopIsRedAndStillWritesItsReports() {
        const TwoSuites rig;
        QProcess process;
        startProgram(process, buildPath("bin/atlas"),
                     rig.words({"--where", "Waits|StepC", "--trx", rig.path("out.trx")}), rig.environment);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.path("witness/waiting")), 60'000);
        interrupt(process);
        const Finished run = finishProgram(process);
        QCOMPARE(run.exitCode, 130);
        VERIFY_CONTAINS(run.out, "The run was stopped.\nFailed: 2 failed; 2 of the failures were not run");
        QCOMPARE(suitesAndVerdicts(rig.path("out.trx")).size(), 2);
    }
};

ATLAS_TEST(TestCommandTest)
#include "test_command_test.moc"
