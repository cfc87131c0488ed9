#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QDomDocument>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

class CrashTest : public QObject {
    Q_OBJECT

    static QStringList expectedAfter(const QString& name, const QString& death) {
        const QString type = "Hostile." + name;
        return {"FAIL " + type + " (worker " + death + ')', "FAIL " + type + ".B_During",
                "FAIL " + type + ".C_After", "PASS " + type + ".A_Before"};
    }
    /// The most memory that the process has held, in MiB, by the time it ends.
    static qint64 peakMemoryOf(QProcess& process, QByteArray& out, QByteArray& err) {
        qint64 peak = 0;
        const QRegularExpression field("VmHWM:\\s+(\\d+)");
        do {
            const QString status = contents(QString("/proc/%1/status").arg(process.processId()));
            peak = std::max(peak, field.match(status).captured(1).toLongLong() / 1024);
        } while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning);
        out = process.readAllStandardOutput();
        err = process.readAllStandardError();
        return peak;
    }

private slots:
    void aDeadWorkerLosesNothing_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QStringList>("mode");
        const char* killed = QSysInfo::kernelType() == "winnt" ? "exit code -1" : "signal 9";
        const std::pair<const char*, const char*> deaths[] = {{"FailsFast", "the engine gave up"},
                                                              {"Overflows", "Stack overflow."},
                                                              {"ExitsWithZero", "exit code 0"},
                                                              {"ExitsFromAThread", "exit code 0"},
                                                              {"ThrowsOnAThread", "a race in the engine"},
                                                              {"IsKilled", killed}};
        for (const auto& [name, cause] : deaths) {
            QTest::addRow("%s, plain", name) << name << cause << QStringList();
            QTest::addRow("%s, parallel", name) << name << cause << QStringList{"--parallel", "1"};
        }
    }
    void aDeadWorkerLosesNothing() {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        QFETCH(QStringList, mode);
        if (name == "Overflows" && qEnvironmentVariableIsSet("WINEPREFIX")) {
            SKIP_ON_WINDOWS("Wine ends the thread whose stack overflows, and not its process.");
        }
        const Rig rig("Hostile");
        const Finished run = rig.run(QStringList{"--where", "Hostile." + name + ".|Bystander"} + mode);
        QStringList expected = expectedAfter(name, "crashed") << "PASS Hostile.Bystander.B_During";
        expected.sort();
        QCOMPARE(verdicts(run), expected);
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(detailsOf(run, "(worker crashed)"), cause);
        QVERIFY(detailsOf(run, "(worker crashed)").size() < 12'000);
        VERIFY_CONTAINS(detailsOf(run, name + ".B_During"), "was running when its worker crashed");
        VERIFY_CONTAINS(detailsOf(run, name + ".B_During"), "last words of the scenario");
        VERIFY_CONTAINS(detailsOf(run, name + ".C_After"), "not run");
        QCOMPARE(rig.survivors(), QStringList());
    }

    void workerModeGoesOnInANewProcess() {
        const Rig rig("Hostile");
        const Finished run =
            rig.run({"--worker", "--classes",
                     "Hostile.IsKilled,Hostile.ExitsWithZero,Hostile.DiesBeforeItStarts,Hostile.Bystander"});
        QMap<QString, QString> ends;
        QString open;
        for (const Json& event : eventsOf(run)) {
            if (event["type"] == "class-start") {
                QCOMPARE(std::exchange(open, event["class"].get<QString>()), "");
            } else if (event.contains("class")) {
                QCOMPARE(event["class"].get<QString>(), open);
            }
            if (event["type"] == "class-end")
                ends[std::exchange(open, {})] =
                    QString("%1/%2").arg(event["passed"].get<int>()).arg(event["failed"].get<int>());
        }
        QCOMPARE(ends.values(), (QStringList{"1/0", "0/2", "1/3", "1/3"}));
        VERIFY_CONTAINS(run.out, "died in a collection fixture");
        VERIFY_CONTAINS(run.lines().last(), R"("type":"run-end","total":11,"passed":3,"failed":8)");
        QCOMPARE(run.exitCode, 1);
    }

    void aHangTimesOutWithItsWholeTree() {
        const Rig rig("Hostile");
        const Finished run =
            rig.run({"--where", "Hostile.Hangs|Bystander", "--parallel", "1", "--worker-timeout", "8"});
        QVERIFY(QFile::exists(rig.path("witness/hanging")));
        QStringList expected = expectedAfter("Hangs", "timed out") << "PASS Hostile.Bystander.B_During";
        expected.sort();
        QCOMPARE(verdicts(run), expected);
        VERIFY_CONTAINS(detailsOf(run, "(worker timed out)"), "after 8 s");
        QCOMPARE(rig.survivors(), QStringList());
    }

    void aGreenClassLeavesNoChildrenEither() {
        const Rig rig("Hostile");
        QCOMPARE(rig.run({"--filter", "LeavesChildren"}).exitCode, 0);
        QCOMPARE(rig.survivors(), QStringList());
    }

    void aFailureOutsideAnyScenarioIsNeverGreen() {
        const Rig rig("Hostile");
        const Finished plain = rig.run({"--filter", "BadCleanup"});
        VERIFY_CONTAINS(plain.out, "\nERROR ");
        VERIFY_CONTAINS(plain.out, "the fixture would not close");
        QCOMPARE(withoutTimes(plain.lines().last()),
                 "Total: 1, Passed: 1, Failed: 0, Skipped: 0, 1 runner error(s) (T)");
        QCOMPARE(plain.exitCode, 1);

        const Finished worker = rig.run({"--filter", "BadCleanup", "--worker"});
        VERIFY_CONTAINS(worker.out, R"({"v":1,"type":"error","message":)");
        QCOMPARE(worker.exitCode, 1);

        const Finished parallel =
            rig.run({"--where", "BadCleanup|BadExitCode", "--parallel", "--retry-crashed", "1"});
        QCOMPARE(verdicts(parallel).filter("FAIL"),
                 (QStringList{"FAIL Hostile.BadCleanup (worker failed)",
                              "FAIL Hostile.BadExitCode (worker failed)"}));
        VERIFY_CONTAINS(detailsOf(parallel, "BadExitCode (worker failed)"), "exit code 7");
        QVERIFY(!parallel.out.contains("RETRY"));
        QCOMPARE(rig.run({"--filter", "BadExitCode"}).exitCode, 1);
    }

    void aFailedScenarioDoesNotHideACrashAtExit() {
        const Finished run = Rig("Hostile").run({"--filter", "FailsThenCrashesAtExit"});
        VERIFY_CONTAINS(detailsOf(run, "(worker failed)"), "on the way out");
    }

    void aRetryTellsNamesakesApart() {
        const Finished run =
            Rig("Hostile").run({"--filter", "Namesake", "--parallel", "--retry-crashed", "1"});
        VERIFY_CONTAINS(run.out, "RETRY");
        VERIFY_CONTAINS(run.out, "Total: 2, Passed: 1, Failed: 1");
    }

    void printedTextCannotForgeOrDamageAResult() {
        const Rig rig("Hostile");
        const QStringList both{"--where", "ForgesResults|ThrowsControlCharacters"};
        const QStringList expected{"FAIL Hostile.Noise.ThrowsControlCharacters",
                                   "PASS Hostile.Noise.ForgesResults"};
        const Finished plain = rig.run(both);
        QCOMPARE(verdicts(plain), expected);
        VERIFY_CONTAINS(plain.out,
                        "red\\u001B[31m nul\\u0000 lone\uFFFD cr\\u000DPASS Forged\n     PASS Forged");
        QCOMPARE(plain.err.count("PASS Forged.Result"), 2);

        const std::vector<Json> events = eventsOf(rig.run(both + QStringList{"--worker"}));
        QCOMPARE(events.size(), 8);
        QVERIFY(std::ranges::none_of(events, &Json::is_discarded));

        rig.run(both +
                QStringList{"--parallel", "--trx", rig.path("out.trx"), "--junit", rig.path("out.xml")});
        for (const char* file : {"out.trx", "out.xml"}) {
            QVERIFY(QDomDocument().setContent(contents(rig.path(file))));
            VERIFY_CONTAINS(contents(rig.path(file)), "red\\u001B[31m");
        }
        QCOMPARE(verdicts(*readTrx(rig.path("out.trx"))), expected);
    }

    void floodsKeepTheirHeadAndTail() {
        Rig rig("Hostile");
        rig.environment["ASAN_OPTIONS"] = "quarantine_size_mb=8";
        QProcess process;
        rig.start(process, {"--filter", "Floods"});
        QByteArray out;
        QByteArray err;
        [[maybe_unused]] const qint64 peak = peakMemoryOf(process, out, err);
        QCOMPARE(process.exitCode(), 0);
#ifdef Q_OS_LINUX
        QVERIFY2(peak > 0 && peak < 150, qPrintable(QString::number(peak)));
#endif
        QCOMPARE_LT(out.size(), 600'000);
        QCOMPARE_LT(err.size(), 8'500'000);
        err.replace("\r\n", "\n"); // The C library of Windows adds those.
        for (const QByteArray& text : {out, err}) {
            QVERIFY(text.contains("first line\n") && text.contains("last line\n") &&
                    text.contains(" bytes cut ...]"));
            QVERIFY(!QString::fromUtf8(text).contains(QChar::ReplacementCharacter));
        }
    }

    void rowsThatDifferBetweenProcessesStillRun() {
        const Finished run = Rig("Hostile").run({"--filter", "Unsteady", "--parallel"});
        VERIFY_CONTAINS(run.out, "Total: 2, Passed: 2, Failed: 0");
    }

    void aRetryReplacesTheCrashButMentionsIt() {
        const Rig rig("Hostile");
        const Finished run = rig.run({"--where", "CrashesOnce.B|Bystander", "--parallel", "--retry-crashed",
                                      "2", "--trx", rig.path("out.trx"), "--junit", rig.path("out.xml")});
        const QStringList expected{"PASS Hostile.Bystander.B_During", "PASS Hostile.CrashesOnce.B_Crashes"};
        QCOMPARE(verdicts(run), expected);
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(detailsOf(run, "[CrashesOnce] attempt 1 crashed"), "only the first time");
        VERIFY_CONTAINS(run.out, "Retried after a worker crash:\n  Hostile.CrashesOnce: 1 time(s)");
        const auto report = readTrx(rig.path("out.trx"));
        QCOMPARE(verdicts(*report), expected);
        VERIFY_CONTAINS(report->runOutput, "only the first time");
        VERIFY_CONTAINS(contents(rig.path("out.xml")), "only the first time");
    }

    void aRetryKeepsAnEarlierFailureAndGivesUp() {
        const Rig rig("Hostile");
        const Finished run = rig.run({"--where", "CrashesOnce|IsKilled", "--parallel", "--retry-crashed", "2",
                                      "--trx", rig.path("out.trx")});
        QStringList expected = expectedAfter("IsKilled", "crashed")
                               << "FAIL Hostile.CrashesOnce.A_FailsOnlyAtFirst"
                               << "PASS Hostile.CrashesOnce.B_Crashes";
        expected.sort();
        QCOMPARE(verdicts(*readTrx(rig.path("out.trx"))), expected);
        QCOMPARE(run.out.count("RETRY [IsKilled]"), 2);
        VERIFY_CONTAINS(run.out, "Total: 6, Passed: 2, Failed: 4");
        QCOMPARE(run.exitCode, 1);
    }
};

ATLAS_TEST(CrashTest)
#include "crash_test.moc"
