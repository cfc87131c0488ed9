#include "gui/results/run_follower.h"
#include "gui/session/side_by_side.h"
#include "gui/session/worker_output.h"
#include "gui/tree/scenario_proxy.h"
#include "tests/gui/explorer.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// What runs do to the tree, in orders of events that real processes only meet by chance.
class FollowingTest : public QObject {
    Q_OBJECT

    /// Class C with scenarios A, B and Rows, on the installs "one" and "two".
    struct Script {
        explicit Script(const std::vector<KeptResults>& earlier = {{}, {}}) {
            const auto suite = std::make_shared<Suite>(
                Suite{{{"C.A", "C", "A"}, {"C.B", "C", "B"}, {"C.Rows", "C", "Rows"}}});
            TreeSuite described;
            for (const int install : {0, 1}) {
                targets.push_back(
                    {.id = {0, install}, .installName = names[install], .assembly = "T.dll", .suite = suite});
                described.targets.push_back({suite, owner(install), false, earlier[install]});
            }
            model.setTree(std::make_shared<ScenarioTree>(std::vector{described}, names));
        }

        ResultsOwner owner(int install) const { return {"T.dll", names[install], {}, "inputs"}; }
        static AttemptId on(int install) { return {{0, install}, "C"}; }

        void say(const RunEvent& event) {
            run.apply(event);
            follower.follow(run, {event});
            output.follow(run, {event});
        }
        void begin(const std::vector<int>& installs, const std::vector<int>& scenarios) {
            run = RunState();
            RunStarted started{targets};
            for (const int install : installs)
                started.classes.push_back({on(install), scenarios});
            say(started);
            for (const int install : installs)
                say(ClassStarted{on(install), install});
        }
        void report(int install, int scenario, const QString& name, Outcome outcome,
                    Origin origin = Origin::Scenario) {
            if (origin == Origin::Scenario)
                say(TestStarted{on(install), scenario, name});
            say(TestFinished{on(install),
                             {scenario,
                              origin,
                              {.name = name,
                               .className = "C",
                               .outcome = outcome,
                               .end = now(),
                               .message = name + " said"}}});
        }
        void end(int install, const QString& log = {}) { say(ClassFinished{on(install), {.logText = log}}); }

        const Node& scenario(int index) const { return *model.tree().scenarios[index]; }
        QStringList rows() const {
            QStringList texts;
            model.tree().root.forEachLeaf([&](const Node& leaf) {
                texts += leaf.name + ": " + model.indexOf(leaf, 1).data().toString() + '|' +
                         model.indexOf(leaf, 2).data().toString();
            });
            return texts;
        }

        QStringList names{"one", "two"};
        std::vector<Target> targets;
        ScenarioModel model;
        QAbstractItemModelTester tester{&model};
        RunFollower follower{model};
        WorkerOutput output;
        RunState run;
    };

private slots:
    void eachInstallHasItsOwnResultsAndRows() {
        using enum Outcome;
        Script script;
        script.begin({0, 1}, {0, 2});
        script.report(1, 2, "C.Rows", Skipped);
        script.report(0, 2, "C.Rows(1)", Passed);
        script.report(0, 2, "C.Rows(2)", Failed);
        script.report(1, 0, "C.A", Failed);
        script.end(1);
        script.report(0, 0, "C.A", Passed);
        script.end(0);
        QCOMPARE(script.rows(), (QStringList{"C.A: Passed|Failed", "C.B: |", "C.Rows: |Skipped",
                                             "C.Rows(1): Passed|", "C.Rows(2): Failed|"}));
        QCOMPARE(script.scenario(0).state(), State::Failed);
        QVERIFY(std::ranges::is_permutation(Script(script.model.tree().results()[0]).rows(), script.rows()));

        script.begin({0, 1}, {2});
        for (const int install : {0, 1}) {
            script.report(install, 2, "C.Rows(3)", Passed);
            script.end(install);
        }
        QCOMPARE(script.rows(), (QStringList{"C.A: Passed|Failed", "C.B: |", "C.Rows(3): Passed|Passed"}));
        QCOMPARE(script.model.tree().root.tally.total(), 3);
    }

    void aClassShowsItsWallClockOnceItHasEnded() {
        Script script;
        script.begin({0}, {0});
        script.report(0, 0, "C.A", Outcome::Passed);
        QStringList changed;
        connect(&script.model, &ScenarioModel::dataChanged,
                [&changed](const QModelIndex& first) { changed += first.data().toString(); });
        script.end(0);
        QVERIFY(changed.contains("C"));
    }

    void aPassOnOneInstallIsNoPassOnBoth() {
        Script script;
        script.begin({0}, {0, 1});
        script.report(0, 0, "C.A", Outcome::Passed);
        script.report(0, 1, "C.B", Outcome::Passed);
        script.end(0);
        QCOMPARE(script.scenario(0).state(), State::Idle);

        SideBySide sides(script.model);
        sides.judge({}, {});
        EVENTUALLY(!sides.isJudging());
        QVERIFY(!sides.parity());

        script.begin({1}, {0});
        script.report(1, 0, "C.A", Outcome::Failed);
        script.end(1);
        sides.judge({}, {});
        EVENTUALLY(!sides.isJudging());
        QCOMPARE(sides.parity()->rows.size(), 1);
        QVERIFY(!sides.parity()->holds());
    }

    void whatAStopNeverReachedKeepsItsResult() {
        using enum Outcome;
        Script script;
        script.begin({0}, {0, 1, 2});
        script.report(0, 0, "C.A", Failed);
        script.report(0, 1, "C.B", Passed);
        script.report(0, 2, "C.Rows(1)", Failed);
        script.end(0, "first log");
        const QStringList before = script.rows();

        script.begin({0}, {0, 1, 2});
        script.say(TestStarted{Script::on(0), 0, "C.A"});
        script.say(RunFailed{{Cause::Stopped, "stopped"}});
        for (const int index : {0, 1, 2})
            script.report(0, index, script.scenario(index).name, Failed, Origin::NotRun);
        script.end(0, "second log");
        QCOMPARE(script.rows(), before);
        QCOMPARE(script.scenario(0).cells[0].result->run->log, "first log");
    }

    void aResultKeepsItsLogItsPlaceAndItsFailureWithinTheClass() {
        using enum Outcome;
        Script script;
        script.begin({0, 1}, {0, 1, 2});
        script.say(Chatter{Script::on(0), "ones "});
        script.say(Chatter{Script::on(1), "twos "});
        script.say(Chatter{Script::on(0), "words"});
        for (const int install : {0, 1}) {
            script.report(install, 2, "C.Rows", Passed);
            script.report(install, 1, "C.B", Passed);
            script.report(install, 0, "C.A", install == 0 ? Failed : Passed);
            script.end(install, "whole class");
        }
        VERIFY_CONTAINS(script.output.text(), "one\nones words\n");
        ScenarioProxy proxy(script.model);
        proxy.sort(script.model.orderColumn());
        QCOMPARE(proxy.index(0, 0, proxy.index(0, 0, proxy.index(0, 0))).data().toString(), "Rows");

        script.begin({0}, {1});
        script.report(0, 1, "C.B", Passed);
        script.end(0, "only B");
        QCOMPARE(script.scenario(0).cells[0].result->run->log, "whole class");
        script.begin({0}, {0});
        script.report(0, 0, "C.A", Passed);
        script.end(0, "only A");

        const QTemporaryDir folder;
        std::vector<KeptResults> read;
        for (const int install : {0, 1}) {
            VERIFY_OK(writeKeptResults(folder.path(), script.owner(install),
                                       script.model.tree().results()[0][install]));
            read.push_back(readKeptResults(folder.path(), script.owner(install)));
        }
        Script next(read);
        QCOMPARE(next.rows().first(), "C.A: Passes alone|Passed");
        QCOMPARE(next.scenario(0).parent->tally.state(), State::PassesAlone);
        const KeptResult& failure = *next.scenario(0).cells[0].result->failureWithClass;
        QCOMPARE(failure.run->order.first(failure.position), (QStringList{"C.Rows", "C.B"}));
        QCOMPARE(failure.run->console.bytes(), "ones words");
        QCOMPARE(failure.test.message, "C.A said");
        SideBySide sides(next.model);
        sides.judge({}, {});
        EVENTUALLY(sides.parity());
        QVERIFY(!sides.parity()->holds());

        next.begin({0}, {0, 1, 2});
        next.report(0, 0, "C.A", Passed);
        QCOMPARE(next.scenario(0).state(), State::Passed);
    }
};

ATLAS_TEST(FollowingTest)
#include "following_test.moc"
