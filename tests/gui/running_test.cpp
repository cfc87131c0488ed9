#include "core/base/text.h"
#include "core/trx/trx_reader.h"
#include "gui/widgets/log_pane.h"
#include "tests/gui/explorer.h"
#include "tests/support/sample_copy.h"

#include <QClipboard>
#include <QMenu>
#include <QScreen>

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// The sample, on its stand-in servers.
class RunningTest : public QObject {
    Q_OBJECT
private slots:
    void init() { forgetEverything(); }

    void sampleIsOneClickFromAFinishedRun() {
        Explorer explorer;
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        QSet<int> seen;
        connect(&explorer.session().model, &ScenarioModel::updated, explorer.window.get(), [&] {
            for (int state = 0; state < stateCount; ++state)
                seen.insert(explorer.tally().states[state] > 0 ? state : -1);
        });
        QVERIFY(explorer.finishRun([&] { explorer.click("Try the sample"); }));
        QCOMPARE(explorer.window->windowTitle(), "Sample.Scenarios.dll");
        QCOMPARE(explorer.text("statusTitle"), "Run passed");
        QCOMPARE(explorer.tally().counts().skipped, 1);
        QCOMPARE(explorer.tally().counts().passed, explorer.tally().total() - 1);
        for (const State state : {State::Queued, State::Booting, State::Running})
            QVERIFY(seen.contains(int(state)));
        QCOMPARE(explorer.node("PlacedBlockStays")->children.size(), 3);
        explorer.select("Step3_TreeBearsFruit");
        EVENTUALLY(explorer.text("details").contains(
            "Ran before it in its class\n1. Step1_SeedSprouts\n2. Step2_SaplingBecomesATree"));
        explorer.select("OrchardScenarios");
        EVENTUALLY(explorer.text("details").contains("Console output"));
        QCOMPARE(explorer.text("details").count("Entering runphase RunGame"), 1);

        explorer.select("DiggingLeavesAir");
        EVENTUALLY(explorer.text("serverLog").contains("Entering runphase RunGame"));

        QVERIFY(explorer.trigger("timingPage"));
        explorer.testModels();
        const RunState& result = *explorer.session().result();
        QCOMPARE(explorer.text("speedup"), formatDecimal(result.speedup(), 2) + 'x');
        const Attempt slowest = std::ranges::max(result.attempts(), {}, &Attempt::wallClock);
        const QStringList rows = rowsOf(explorer.find<QTreeView>("timingTable"));
        QCOMPARE(rows.size(), result.attempts().size());
        VERIFY_CONTAINS(rows.first(),
                        shortClassName(slowest.id().className) + " | " + formatSeconds(slowest.wallClock()));
        QVERIFY(explorer.session().model.durationOf(*explorer.node(slowest.id().className)) ==
                slowest.wallClock());

        for (const char* page : {"scenarios", "timing", "compare", "history", "output", "setup"}) {
            QVERIFY(explorer.trigger(page + QString("Page")));
            QCOMPARE(unnamedControls(*explorer.window), QStringList());
        }
        VERIFY_CONTAINS(explorer.text("setupVerdict"), "No problems found");
        const QTreeView& setup =
            *explorer.find<QWidget>("setupVerdict").parentWidget()->findChild<QTreeView*>();
        EVENTUALLY(setup.columnWidth(2) == static_cast<const QAbstractItemView&>(setup).sizeHintForColumn(2));
        VERIFY_CONTAINS(explorer.text("workerOutput"), "Entering runphase RunGame");
    }

    void aFailureIsExplainedCopiedExportedAndRestored() {
        const SampleCopy sample;
        {
            Explorer explorer;
            explorer.useInstall("fork", sample.install("fork"));
            QVERIFY(explorer.load(sample.assembly()));
            QTest::keyClick(explorer.window.get(), Qt::Key_F, Qt::ControlModifier);
            QTest::keyClicks(QApplication::focusWidget(), "entityscen every");
            QCOMPARE(explorer.find<QAction>("runAll").iconText(), "Run 2 visible");
            QVERIFY(explorer.finishRun([&] { QTest::keyClick(explorer.window.get(), Qt::Key_F5); }));
            QCOMPARE(explorer.tally().counts().total(), 2);
            QCOMPARE(explorer.text("statusTitle"), "The run failed");

            EVENTUALLY(explorer.text("details").contains("Assert.Equal() Failure"));
            VERIFY_CONTAINS(explorer.text("details"), "The wolf was updated 2 time(s)");
            VERIFY_CONTAINS(explorer.text("serverLog"), "Entering runphase RunGame");
            auto& log = explorer.find<LogPane>("serverLog");
            log.findChild<QLineEdit*>()->setText("rungame");
            QCOMPARE(log.findChild<QPlainTextEdit*>()->textCursor().selectedText(), "RunGame");
            QVERIFY(explorer.trigger("copyFailure"));
            VERIFY_CONTAINS(QApplication::clipboard()->text(),
                            "FAIL Sample.Scenarios.EntityScenarios.FarEntityUpdatesEveryTick\n");
#ifdef Q_OS_UNIX
            QVERIFY(explorer.trigger("copyCommand"));
            QVERIFY(QApplication::clipboard()->text().startsWith("atlas test "));
            const Finished pasted =
                runProgram("/bin/sh", {"-c", QApplication::clipboard()->text()},
                           {{"PATH", buildPath("bin") + ':' + qEnvironmentVariable("PATH")}});
            VERIFY_CONTAINS(pasted.out + pasted.err, "FarEntityUpdatesEveryTick");
            QVERIFY(!pasted.out.contains("NearEntityUpdatesEveryTick"));
            QCOMPARE(pasted.exitCode, 1);
#endif
            QVERIFY(explorer.finishRun([&] {
                QTest::keyClick(explorer.window.get(), Qt::Key_R, Qt::ControlModifier);
                QTest::keyClick(explorer.window.get(), Qt::Key_F);
            }));
            QCOMPARE(explorer.session().result()->counts().total(), 1);
            QVERIFY(explorer.trigger("exportRun"));
            QVERIFY(explorer.chooseFile(sample.path("out.trx")));
            EVENTUALLY(QFileInfo::exists(sample.path("out.trx")));
            QCOMPARE(countOutcomes(readTrx(sample.path("out.trx"))->results).failed, 1);
            explorer.window->resize(777, 555);
            const auto& tree = explorer.find<QTreeView>("scenarioTree");
            EVENTUALLY(tree.width() < 500);
            EVENTUALLY(explorer.find<QWidget>("installChoice").isVisible());
            QVERIFY(tree.columnWidth(0) > tree.columnWidth(1) + tree.columnWidth(2) - 20);
            QVERIFY(explorer.window->close());
        }
        QCOMPARE(QDir(sample.path("suite"))
                     .entryList({".*", "bin*"}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"bin"});

        Explorer next;
        next.window->opener().reopen();
        EVENTUALLY(next.session().canRun());
        QCOMPARE(next.window->height(), 555);
        QCOMPARE(next.preferences->install().name, "fork");
        QCOMPARE(next.state("FarEntityUpdatesEveryTick"), State::Failed);
        QCOMPARE(next.tally().stale, 0);
        QVERIFY(next.trigger("runReportFailures"));
        QVERIFY(next.finishRun([&] { next.chooseFile(sample.path("out.trx")); }));
        QCOMPARE(next.session().result()->counts().failed, 1);
        next.select("NearEntityUpdatesEveryTick");
        QVERIFY(next.run("runClasses"));
        QCOMPARE(next.session().result()->counts().total(), 4);
        next.find<QAbstractButton>("failedToggle").click();
        QCOMPARE(next.tally().shown, 1);
        QVERIFY(next.run("runAgain"));
        QCOMPARE(next.session().result()->counts().total(), 4);
    }

    void filtersByTraitAndExpression() {
        const SampleCopy sample;
        QVERIFY(QFile::remove(sample.path("atlas.json")));
        Explorer explorer;
        QVERIFY(explorer.load(sample.assembly()));
        VERIFY_CONTAINS(explorer.notice("install"), "need a game install");
        auto& traits = explorer.find<QMenu>("traitMenu");
        emit traits.aboutToShow();
        for (QAction* action : traits.actions()) {
            if (action->text() == "Category = Mod")
                action->trigger();
        }
        QCOMPARE(explorer.tally().shown, 8);
        QVERIFY(explorer.click("Filter by expression"));
        auto& expression = explorer.find<QLineEdit>("expression");
        expression.setText("Speed=Slow");
        QCOMPARE(rowsOf(explorer.find<QTreeView>("scenarioTree")).size(), 2 + 3);
        expression.setText("(Speed=Slow");
        QVERIFY(!explorer.text("expressionError").isEmpty());
        QVERIFY(!explorer.find<QAction>("runAll").isEnabled());
        QVERIFY(explorer.click("Clear the filters"));
        QCOMPARE(explorer.tally().shown, explorer.tally().total());

        QVERIFY(explorer.trigger("find"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QVERIFY(explorer.find<QTreeView>("scenarioTree").hasFocus());
        QVERIFY(explorer.find<QTreeView>("scenarioTree").currentIndex().isValid());
    }

    void aNewWindowFitsTheScreen() {
        Preferences preferences;
        MainWindow window(preferences);
        window.show();
        const QSize room = window.screen()->availableSize();
        QCOMPARE(window.size().boundedTo(room), window.size());
    }

    void onlyASourceThatIsHereIsALink() {
        const QTemporaryDir folder;
        const Explorer explorer;
        TextView view("stack", explorer.window.get());
        QStringList opened;
        connect(&view, &TextView::linkActivated,
                [&opened](const SourceLocation& link) { opened += link.file; });
        const QString here = put(folder.filePath("Here.cs"), "");
        for (const QString& file : {here, folder.filePath("Gone.cs")}) {
            view.showSections({{{}, "at A.B() in " + file + ":line 3"}});
            QVERIFY(view.find("A.B"));
            QTest::keyClick(&view, Qt::Key_Return);
        }
        QCOMPARE(opened, QStringList{here});
    }

    void buildsAFixture() {
        const SampleCopy sample;
        const QString file = put(sample.path("fixtures/new.vcdbs"), "old");
        Explorer explorer;
        explorer.useInstall("vanilla", sample.install("vanilla"));
        QVERIFY(explorer.load(sample.assembly()));
        explorer.select("BuildsTheVillage");
        QVERIFY(explorer.trigger("buildFixture"));
        explorer.testModels();
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        explorer.find<QLineEdit>("fixtureFile").setText(file);
        QVERIFY(explorer.click("Build the fixture"));
        QVERIFY(explorer.click("Cancel"));
        QVERIFY(!explorer.session().isRunning());
        QVERIFY(explorer.click("Build the fixture"));
        QVERIFY(explorer.click("Replace"));
        QVERIFY(explorer.click("Copy"));
        QCOMPARE(QApplication::clipboard()->text(), R"([AtlasWorld(SaveFile = "../../fixtures/new.vcdbs")])");
        QVERIFY(contents(file).contains("lanterns:brass"));
    }
};

ATLAS_TEST(RunningTest)
#include "running_test.moc"
