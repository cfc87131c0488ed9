#include "gui/results/picks.h"
#include "tests/gui/explorer.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// No pass stays on show once something has put it in doubt.
class StalenessTest : public QObject {
    Q_OBJECT

    std::optional<Rig> hostile_;

    QString hostile() {
        qputenv("WITNESS", hostile_.emplace("Hostile").path("witness").toLocal8Bit());
        return hostile_->assembly();
    }

    static State stateAtNextStart(const QString& name) {
        const Explorer next;
        next.window->opener().reopen();
        waitFor([&next] { return next.session().canRun(); });
        return next.state(name);
    }

private slots:
    void init() { forgetEverything(); }

    void anUpdatedInstallIsAChange() {
        const SampleCopy sample;
        Explorer explorer;
        explorer.useInstall("vanilla", sample.install("vanilla"));
        QVERIFY(explorer.load(sample.assembly()));
        explorer.select("FarEntityUpdatesEveryTick");
        QVERIFY(explorer.run("runSelected") && explorer.trigger("watch"));
        QCOMPARE(explorer.text("statusTitle"), "Run passed");
        QVERIFY(explorer.finishRun([&] {
            for (const QString& name : QDir(sample.install("fork")).entryList({"Vintagestory*"}))
                put(sample.install("vanilla") + '/' + name, contents(sample.install("fork") + '/' + name));
        }));
        QCOMPARE(explorer.state("FarEntityUpdatesEveryTick"), State::Failed);
    }

    void filesThatAreWrittenAgainUnchangedAreNoChange() {
        const SampleCopy sample;
        Explorer explorer;
        QVERIFY(explorer.load(sample.modScenarios()));
        QVERIFY(explorer.run("runAll"));
        const QString manifest = QFileInfo(sample.modScenarios()).path() + "/atlas-mods.generated.txt";
        QVERIFY(!contents(manifest).isEmpty());
        int loads = 0;
        connect(&explorer.session().workspace(), &Workspace::loaded, explorer.window.get(),
                [&loads] { ++loads; });
        put(manifest, contents(manifest));
        EVENTUALLY(loads > 0 && explorer.session().canRun());
        QCOMPARE(explorer.tally().stale, 0);
        QCOMPARE(explorer.text("statusTitle"), "Run passed");

        put(manifest, contents(manifest) + '\n');
        EVENTUALLY(explorer.tally().stale == explorer.tally().total());
    }

    void aGroupIsNotGreenOnStalePasses() {
        Tally tally{.stale = 1};
        tally.states[int(State::Passed)] = 2;
        QVERIFY(tally.isStale());
        tally.states[int(State::Failed)] = 1;
        QVERIFY(!tally.isStale());
    }

    void aPickedRowThatWasEditedStillRuns() {
        const auto row = [](const QString& method, int number) {
            return Scenario{QString("C.%1(%2)").arg(method).arg(number), "C", method};
        };
        const ScenarioTree tree(
            {{.targets = {{std::make_shared<Suite>(Suite{{row("A", 1), row("A", 2), row("B", 1)}})}}}});
        const Suite rebuilt{{row("A", 1), row("A", 3), row("B", 1), row("B", 2)}};
        QCOMPARE(*selectScenarios(rebuilt, namesOf(tree, {1}).selection()), std::vector{1});
        QCOMPARE(*selectScenarios(tree.all, namesOf(tree, {1}).selection()), std::vector{1});
    }

    void aClassesOwnFailureOutlastsRunsOfItsParts() {
        Explorer explorer;
        QVERIFY(explorer.load(hostile()));
        const auto run = [&explorer](const QString& name) {
            explorer.select(name);
            return explorer.run("runSelected") ? explorer.node("CrashesAtExitOnce")->tally.counts().failed
                                               : -1;
        };
        QCOMPARE(run("CrashesAtExitOnce"), 1);
        QCOMPARE(run("CrashesAtExitOnce.IsInnocent"), 1);
        QVERIFY(QFile::remove(hostile_->path("witness/crashed")));
        QCOMPARE(run("CrashesAtExitOnce.SetsTheFuse"), 1);
        QCOMPARE(run("CrashesAtExitOnce"), 0);
    }

    void theLaterOfTwoWindowsResultsReturns() {
        {
            Explorer one;
            QVERIFY(one.load(hostile()));
            put(hostile_->path("witness/crashed"), "");
            one.select("A_FailsOnlyAtFirst");
            QVERIFY(one.run("runSelected"));
            {
                Explorer other;
                QVERIFY(other.load(hostile_->assembly()));
                QVERIFY(QFile::remove(hostile_->path("witness/crashed")));
                other.select("A_FailsOnlyAtFirst");
                QVERIFY(other.run("runSelected"));
            }
            one.select("Bystander");
            QVERIFY(one.run("runSelected"));
            QCOMPARE(one.state("A_FailsOnlyAtFirst"), State::Passed);
        }
        QCOMPARE(stateAtNextStart("A_FailsOnlyAtFirst"), State::Failed);
        QCOMPARE(stateAtNextStart("Bystander"), State::Passed);
    }

    void quittingKeepsWhatTheRunHadReported() {
        {
            Explorer explorer;
            QVERIFY(explorer.load(hostile()));
            explorer.select("Hangs");
            QVERIFY(explorer.trigger("runSelected"));
            EVENTUALLY(explorer.state("Hangs.B_During") == State::Running);
        }
        QCOMPARE(stateAtNextStart("Hangs.A_Before"), State::Passed);
        QCOMPARE(stateAtNextStart("Hangs.B_During"), State::Idle);
    }
};

ATLAS_TEST(StalenessTest)
#include "staleness_test.moc"
