#include "core/run/run.h"
#include "core/state/run_reports.h"
#include "core/state/verdict.h"
#include "tests/core/scripted_host.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

/// Forces orderings on the engine that real processes only meet by chance.
class EngineTest : public QObject {
    Q_OBJECT

    /// A run of classes A, B and so on, each with one scenario, whose suite is known already.
    struct Stage {
        Stage(int classes, Isolation isolation, RunPlan plan = {}) : hosts({suiteOf(classes)}) {
            plan.targets = {{.assembly = QTest::currentTestFunction(),
                             .isolation = isolation,
                             .suite = std::make_shared<Suite>(suiteOf(classes))}};
            plan.startHost = hosts.starter();
            run = std::make_unique<Run>(plan);
            run->start();
        }

        static Suite suiteOf(int classes) {
            Suite suite;
            for (QChar name = 'A'; name.unicode() < 'A' + classes; ++name.unicode())
                suite.scenarios.push_back({name + QString(".Works"), name, "Works"});
            return suite;
        }

        /// The hosts that have been told to run, once the engine has nothing more to do.
        QList<ScriptedHost*> running() const {
            QList<ScriptedHost*> found;
            for (int round = 0; round < 5; ++round) {
                QCoreApplication::processEvents();
                found.clear();
                for (ScriptedHost* host : hosts.alive()) {
                    if (host->doomed)
                        host->say(host::Ended{host::Ended::How::Crashed});
                    else if (host->asked == ScriptedHost::Asked::ToDiscover)
                        host->answerDiscovery();
                    else if (host->asked == ScriptedHost::Asked::ToRun)
                        found += host;
                }
            }
            return found;
        }

        bool finishes() const {
            return QTest::qWaitFor([this] { return running().isEmpty() && state().hasFinished(); });
        }
        const RunState& state() const { return *run->state(); }

        ScriptedHosts hosts;
        std::unique_ptr<Run> run;
    };

    static void pass(ScriptedHost& host, const QString& className, const QString& output = {}) {
        const host::Case test = host.cases[className].front();
        host.say(host::ClassBegan{className});
        host.say(host::TestBegan{test});
        host.say(host::TestEnded{test, {.name = test.name, .outcome = Outcome::Passed, .output = output}});
        host.say(host::ClassEnded{className});
    }

    static QStringList namesOf(const Report& report, Outcome outcome) {
        QStringList names;
        for (const TestResult& result : report.results) {
            if (result.outcome == outcome)
                names += result.name;
        }
        return names;
    }

private slots:
    void aStopDuringCleanUpIsNotLost() {
        qputenv("ATLAS_KEEP_SCRATCH", "1"); // Its notice is the one event of the clean-up.
        const Stage stage(1, Isolation::ProcessPerClass);
        qunsetenv("ATLAS_KEEP_SCRATCH");
        connect(stage.run.get(), &Run::reported, [&stage](const RunEvent& event) {
            if (std::holds_alternative<Notice>(event))
                stage.run->stop();
        });
        ScriptedHost& host = *stage.running().first();
        pass(host, "A");
        host.say(host::Ended{});
        QVERIFY(stage.finishes());
        QCOMPARE(stage.state().counts().passed, 1);
        QCOMPARE(verdictOf(stage.state()).causes, std::set{Cause::Stopped});
    }

    void roundsEndWithTheFirstFailure() {
        const Stage stage(1, Isolation::ProcessPerClass, {.workers = 4, .rounds = 100, .untilFailure = true});
        for (int round = 1; round <= 2; ++round) {
            QCOMPARE(stage.running().size(), 1);
            ScriptedHost& host = *stage.running().first();
            pass(host, "A");
            host.say(host::Ended{});
        }
        stage.running().first()->say(host::Ended{host::Ended::How::Crashed});
        QVERIFY(stage.finishes());
        QCOMPARE(stage.state().round(), 3);
        QCOMPARE(stage.state().counts().passed, 2);
        QCOMPARE(namesOf(reportOf(stage.state(), 0, 3), Outcome::Passed), QStringList());
    }

    void aRunIsNotGreenBeforeItHasFinished() {
        const Stage stage(1, Isolation::ProcessPerClass);
        pass(*stage.running().first(), "A");
        QCOMPARE(verdictOf(stage.state()).causes, std::set{Cause::Unfinished});
    }

    void aCrashAfterAStopEarnsNoRetry() {
        const Stage stage(1, Isolation::ProcessPerClass, {.crashRetries = 3});
        stage.running();
        stage.run->stop();
        stage.running().first()->say(host::Ended{host::Ended::How::Crashed});
        QVERIFY(stage.finishes());
        QCOMPARE(namesOf(reportOf(stage.state()), Outcome::Failed),
                 (QStringList{"A.Works", "A (worker crashed)"}));
    }

    void eachTryKeepsItsOwnResultsAndLog() {
        const Stage stage(1, Isolation::ProcessPerClass, {.crashRetries = 1, .captureLogs = true});
        for (const auto& [how, words] :
             {std::pair(host::Ended::How::Crashed, "first"), {host::Ended::How::Cleanly, "second"}}) {
            ScriptedHost& host = *stage.running().first();
            pass(host, "A", words);
            host.say(host::Ended{.how = how, .console = words});
        }
        QVERIFY(stage.finishes());
        QVERIFY(verdictOf(stage.state()).isGreen());
        for (const auto& [tryNumber, words] : {std::pair(1, "first"), {2, "second"}}) {
            const Attempt& attempt = stage.state().attempt({.className = "A", .tryNumber = tryNumber});
            QCOMPARE(attempt.end.logText, words);
            QCOMPARE(attempt.results.front().test.output, words);
            QCOMPARE(attempt.stands(), tryNumber == 2);
        }
        QCOMPARE(stage.state().total(), 1);
    }

    void aCrashBlamesOnlyTheClassesThatWereOpen() {
        const Stage stage(4, Isolation::AsUnderXunit);
        ScriptedHost& first = *stage.running().first();
        first.say(host::ClassBegan{"B"});
        pass(first, "A");
        first.say(host::ClassReleased{"A"});
        pass(first, "C"); // Its collection's fixture is still being disposed.
        first.say(host::Ended{host::Ended::How::Crashed});
        ScriptedHost& second = *stage.running().first();
        QCOMPARE(second.cases.keys(), QStringList("D"));
        pass(second, "D");
        second.say(host::Ended{});
        QVERIFY(stage.finishes());
        QCOMPARE(namesOf(reportOf(stage.state()), Outcome::Failed),
                 (QStringList{"B.Works", "B (worker crashed)", "C (worker crashed)"}));
    }

    void aClassThatHangsTimesOut() {
        const Stage stage(1, Isolation::ProcessPerClass, {.classTimeout = 1ms});
        QVERIFY(stage.finishes());
        QCOMPARE(verdictOf(stage.state()).causes, (std::set{Cause::ScenarioNotRun, Cause::WorkerDied}));
        QCOMPARE(stage.state().attempts().front().end.death->kind, WorkerFailure::TimedOut);
    }

    void onlyWhatFitsInMemoryStarts() {
        rememberCosts(QTest::currentTestFunction(), {.peaks = {{"A", 7}, {"B", 4}, {"C", 3}}});
        const Stage stage(3, Isolation::ProcessPerClass, {.workers = 3, .memoryLimit = 10});
        const QList<ScriptedHost*> running = stage.running();
        QCOMPARE(running.size(), 2);
        QCOMPARE(running[0]->cases.keys() + running[1]->cases.keys(), (QStringList{"A", "C"}));

        pass(*running[0], "A");
        running[0]->say(host::Ended{.peakMemory = 99});
        for (ScriptedHost* host : stage.running()) {
            pass(*host, host->cases.firstKey());
            host->say(host::Ended{});
        }
        QVERIFY(stage.finishes());
        QCOMPARE(stage.state().counts().passed, 3);
        QCOMPARE(rememberedCosts(QTest::currentTestFunction()).peaks.value("A"), 99);
    }

    void aRunsOutputIsBoundedButKeepsItsMetrics() {
        const Stage stage(20, Isolation::OneAtATime);
        const QString filler = QString("a line of output\n").repeated(TextBudget::size / 10 / 34);
        ScriptedHost& host = *stage.running().first();
        for (const QString& name : host.cases.keys())
            pass(host, name, filler + "ATLAS_METRIC ms=12345\n" + filler);
        host.say(host::Ended{});
        QVERIFY(stage.finishes());
        qint64 kept = 0;
        for (const TestResult& result : reportOf(stage.state()).results) {
            kept += result.output->size();
            QVERIFY(result.output->contains("\nATLAS_METRIC ms=12345\n"));
        }
        QVERIFY(kept > TextBudget::size * 8 / 10 && kept < TextBudget::size + 30'000);
    }

    void progressGrowsWithRowsAndForgetsARetriedAttempt() {
        const AttemptId id{.className = "A"};
        RunState state;
        state.apply(RunStarted{.classes = {{id, {0, 1}, 10s}, {{.className = "B"}, {2}}}});
        QCOMPARE(state.timeLeft(), Duration(20s));
        for (int row = 0; row < 2; ++row)
            state.apply(TestFinished{id, {0, Origin::Scenario, {.outcome = Outcome::Passed}}});
        QCOMPARE(state.total(), 4);
        state.apply(ClassFinished{id, {.retried = true}});
        state.apply(ClassQueued{{{.className = "A", .tryNumber = 2}, {0, 1}}});
        QCOMPARE(state.total(), 3);
        QCOMPARE(state.counts().total(), 0);
    }
};

ATLAS_TEST(EngineTest)
#include "engine_test.moc"
