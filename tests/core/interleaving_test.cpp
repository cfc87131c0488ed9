#include "core/run/run.h"
#include "core/state/run_reports.h"
#include "core/state/verdict.h"
#include "tests/core/scripted_host.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace atlas;
using namespace atlas::test;

/// Plays seeded runs on scripted hosts, with failures, crashes, stops and retries in any order.
class InterleavingTest : public QObject {
    Q_OBJECT

    /// Acts as xUnit would in each host, and notes what really happened for the run to be held against.
    class Player {
    public:
        Player(QRandomGenerator& random, int troubleInThousand)
            : random_(random), trouble_(troubleInThousand) {}

        void step(ScriptedHost& host) {
            if (host.doomed)
                return host.say(host::Ended{host::Ended::How::Crashed});
            if (host.asked == ScriptedHost::Asked::Nothing)
                return;
            if (unlucky()) {
                ++crashes;
                return host.say(host::Ended{host::Ended::How::Crashed});
            }
            if (host.asked == ScriptedHost::Asked::ToDiscover)
                return host.answerDiscovery();
            auto& open = open_[host.request.scratch];
            const bool mayBegin =
                !host.cancelled && open.size() < host.cases.size() &&
                (open.isEmpty() || host.request.target.isolation == Isolation::AsUnderXunit);
            if (mayBegin && (open.isEmpty() || random_.bounded(2) == 0))
                return beginClass(host, open);
            if (!open.isEmpty())
                return stepClass(host, open, open.keys()[random_.bounded(int(open.size()))]);
            const bool crashesAtExit = unlucky();
            wentWrong = wentWrong || crashesAtExit;
            host.say(
                host::Ended{crashesAtExit ? host::Ended::How::CrashedAtExit : host::Ended::How::Cleanly});
        }

        static QString keyOf(TargetId target, const QString& name) {
            return QString("%1/%2/%3").arg(target.suite).arg(target.install).arg(name);
        }

        bool wentWrong = false; ///< In a way that no retry may mend.
        int crashes = 0;
        QHash<QString, int> passes;
        QSet<QString> failed;

    private:
        enum class Step { Between, InTest, Ended };

        bool unlucky() { return random_.bounded(1000) < trouble_; }

        void beginClass(ScriptedHost& host, QMap<QString, Step>& open) {
            QStringList waiting = host.cases.keys();
            waiting.removeIf([&open](const QString& name) { return open.contains(name); });
            const QString name = waiting[random_.bounded(int(waiting.size()))];
            open[name] = Step::Between;
            host.say(host::ClassBegan{name});
        }

        void stepClass(ScriptedHost& host, QMap<QString, Step>& open, const QString& name) {
            std::deque<host::Case>& cases = host.cases[name];
            if (open[name] == Step::InTest) {
                open[name] = Step::Between;
                const host::Case test = cases.front();
                cases.pop_front();
                const bool fails = unlucky();
                const QString key = keyOf(host.request.target.id, test.name);
                fails ? void(failed.insert(key)) : void(++passes[key]);
                wentWrong = wentWrong || fails;
                host.say(host::TestEnded{
                    test, {.name = test.name, .outcome = fails ? Outcome::Failed : Outcome::Passed}});
                if (fails && random_.bounded(4) == 0)
                    host.say(host::WantsToStop{});
            } else if (open[name] == Step::Ended) {
                if (unlucky()) {
                    wentWrong = true;
                    host.say(host::Failure{name, "a fixture's Dispose threw"});
                }
                open.remove(name);
                host.cases.remove(name);
                host.say(host::ClassReleased{name});
            } else if (!cases.empty() && !host.cancelled) {
                open[name] = Step::InTest;
                host.say(host::TestBegan{cases.front()});
            } else {
                open[name] = Step::Ended;
                if (!cases.empty())
                    host.say(host::TestRefused{cases.front()});
                host.say(host::ClassEnded{name});
            }
        }

        QRandomGenerator& random_;
        const int trouble_;
        QHash<QString, QMap<QString, Step>> open_; ///< By the host's scratch folder.
    };

    static Suite randomSuite(QRandomGenerator& random, int number) {
        Suite suite{.name = QString("Suite%1").arg(number)};
        for (int type = 0, classes = random.bounded(1, 5); type < classes; ++type) {
            // Every suite has the same class names.
            const QString className = QString("Class%1").arg(type);
            const QString collection = random.bounded(3) == 0 ? "port" : "";
            for (int method = 0, methods = random.bounded(1, 4); method < methods; ++method) {
                const QString name = QString(method == 2 ? "Slow%1" : "Quick%1").arg(method);
                suite.scenarios.push_back({className + '.' + name, className, name, {}, collection});
            }
        }
        return suite;
    }

    static RunPlan randomPlan(QRandomGenerator& random, const std::vector<Suite>& suites) {
        RunPlan plan{.selection = {.filter = random.bounded(2) == 0 ? "Quick" : ""},
                     .workers = random.bounded(1, 5),
                     .rounds = random.bounded(1, 3),
                     .crashRetries = random.bounded(3)};
        for (int suite = 0, installs = random.bounded(1, 3); suite < int(suites.size()); ++suite) {
            const auto isolation = Isolation(random.bounded(3));
            for (int install = 0; install < installs; ++install)
                plan.targets.push_back({.id = {suite, install},
                                        .installName = QString::number(install),
                                        .assembly = suites[size_t(suite)].name + ".dll",
                                        .isolation = isolation});
        }
        return plan;
    }

    /// Each selected scenario has one result a round, no pass is invented, and no failure is lost.
    static void checkResults(const RunState& run, const RunPlan& plan, const Player& player, bool cutShort) {
        QHash<QString, QList<int>> rounds;
        QHash<QString, int> passes;
        QSet<QString> failed;
        for (const Attempt& attempt : run.attempts()) {
            QCOMPARE(attempt.phase, Attempt::Phase::Ended);
            for (size_t at = 0; attempt.stands() && at < attempt.results.size(); ++at) {
                const TestResult& result = attempt.results[at].test;
                const QString key = Player::keyOf(attempt.id().target, result.name);
                rounds[key] += attempt.id().round;
                result.outcome == Outcome::Passed ? void(++passes[key]) : void(failed.insert(key));
            }
        }
        const int roundsRun =
            std::ranges::max(run.attempts(), {}, [](const Attempt& a) { return a.id().round; }).id().round;
        QVERIFY(cutShort || roundsRun == plan.rounds);
        for (const Target& target : run.targets()) {
            for (const Scenario& scenario : target.suite->scenarios) {
                const QString key = Player::keyOf(target.id, scenario.name);
                std::ranges::sort(rounds[key]);
                const bool selected = scenario.name.contains(plan.selection.filter);
                QCOMPARE(rounds[key], QList({1, 2}).first(selected ? roundsRun : 0));
                QVERIFY(passes.value(key) <= player.passes.value(key));
            }
        }
        QVERIFY(failed.contains(player.failed));
        QCOMPARE(countOutcomes(combinedReport(run).results).total(), run.counts().total());
        QCOMPARE(run.total(), run.counts().total());
    }

private slots:
    void everyScenarioGetsOneResultAndNoGreenIsWrong() {
        QMap<QString, int> seen;
        for (quint32 seed = 1; seed <= 500 && !QTest::currentTestFailed(); ++seed) {
            QRandomGenerator random(seed);
            std::vector<Suite> suites;
            for (int count = random.bounded(1, 3); count > 0; --count)
                suites.push_back(randomSuite(random, count));
            ScriptedHosts hosts(suites);
            RunPlan plan = randomPlan(random, suites);
            plan.startHost = hosts.starter();
            Player player(random, QList({0, 4, 15, 60})[random.bounded(4)]);

            Run run(plan);
            const RunState& state = *run.state();
            int eventsToStop = random.bounded(4) == 0 ? random.bounded(1, 80) : -1;
            bool stopped = false;
            int eventsAfterTheEnd = -1;
            connect(&run, &Run::reported, [&] {
                eventsAfterTheEnd += state.hasFinished() ? 1 : 0;
                if (--eventsToStop != 0 || state.hasFinished())
                    return;
                stopped = true;
                for (int stops = random.bounded(1, 3); stops > 0; --stops)
                    run.stop();
            });
            run.start();
            for (const QDeadlineTimer patience(60'000); !state.hasFinished() && !patience.hasExpired();) {
                if (const QList<ScriptedHost*> alive = hosts.alive(); !alive.isEmpty())
                    player.step(*alive[random.bounded(int(alive.size()))]);
                if (hosts.alive().isEmpty() || random.bounded(2) == 0)
                    QCoreApplication::processEvents();
            }
            QCoreApplication::processEvents();

            const QByteArray where = "seed " + QByteArray::number(seed);
            QVERIFY2(eventsAfterTheEnd == 0 && hosts.alive().isEmpty(), where);
            const Verdict verdict = verdictOf(state);
            if (state.hasStarted())
                checkResults(state, plan, player, stopped || !player.failed.isEmpty());
            QVERIFY2(!QTest::currentTestFailed(), where);
            if (stopped || player.wentWrong || (player.crashes > 0 && plan.crashRetries == 0))
                QVERIFY2(!verdict.isGreen(), where);
            else if (player.crashes == 0)
                QVERIFY2(verdict.isGreen(), where);
            const Report report = combinedReport(state);
            QVERIFY2(verdict.isGreen() == (!report.runError && countOutcomes(report.results).failed == 0),
                     where);
            ++seen[!verdict.isGreen()   ? (stopped ? "stopped" : "red")
                   : player.crashes > 0 ? "mended"
                                        : "green"];
        }
        QCOMPARE(seen.size(), 4);
        QVERIFY(std::ranges::min(seen) > 5);
    }
};

ATLAS_TEST(InterleavingTest)
#include "interleaving_test.moc"
