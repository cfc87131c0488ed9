#include "core/history/store.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_writer.h"
#include "gui/compare/compare_model.h"
#include "gui/compare/marked_text.h"
#include "gui/compare/verdicts.h"
#include "tests/gui/explorer.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QTextBlock>

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;
using namespace std::chrono_literals;

class ComparingTest : public QObject {
    Q_OBJECT

    static TestResult result(const QString& name, Outcome outcome, Duration duration = 10ms) {
        return {.name = name,
                .className = "Farm",
                .outcome = outcome,
                .duration = duration,
                .message = outcome == Outcome::Failed ? "<i>broke</i>" : "",
                .output = name + " wrote"};
    }

    static MarkedView& side(const Explorer& explorer, const QString& name) {
        return *explorer.find<QWidget>(name).findChild<MarkedView*>();
    }

    static QStringList shownRows(const Explorer& explorer) {
        return rowsOf(explorer.find<QTreeView>("compareTree"));
    }

    /// The headings of the groups that show.
    static QString groups(const Explorer& explorer) {
        return shownRows(explorer)
            .filter(QRegularExpression(R"(^[\w ]+ \(\d+\) \|)"))
            .join(", ")
            .remove(" | ");
    }

    /// Runs the sample's scenarios that match, on vanilla and the fork.
    static bool runOnBoth(Explorer& explorer, const SampleCopy& sample, const QString& search,
                          const QString& known = {}) {
        QFile::remove(sample.path("atlas.json"));
        explorer.useInstall("vanilla", sample.install("vanilla"));
        explorer.useInstall("fork", sample.install("fork"));
        if (!explorer.load(sample.assembly()))
            return false;
        explorer.find<QLineEdit>("scenarioSearch").setText(search);
        explorer.trigger("runOnInstalls");
        explorer.find<QLineEdit>("expectationsFile").setText(known);
        return explorer.finishRun([&] { explorer.click("Run"); }) && explorer.trigger("comparePage");
    }

private slots:
    void init() { forgetEverything(); }

    void twoReportsFallIntoSixBuckets() {
        using enum Outcome;
        const QTemporaryDir folder;
        VERIFY_OK(
            writeTrx({{result("Breaks", Passed), result("Heals", Failed), result("Goes", Passed),
                       result("Rots", Failed), result("Slows", Passed, 200ms), result("Stays", Passed)}},
                     folder.filePath("a.trx")));
        VERIFY_OK(
            writeTrx({{result("Breaks", Failed), result("Heals", Passed), result("Comes", Passed),
                       result("Rots", Failed), result("Slows", Passed, 1450ms), result("Stays", Passed)}},
                     folder.filePath("b.trx")));
        Explorer explorer;
        QVERIFY(explorer.trigger("comparePage"));
        explorer.testModels();
        explorer.window->openPaths({folder.filePath("a.trx"), folder.filePath("b.trx")});
        EVENTUALLY(explorer.text("verdict").contains("2 regressions"));
        auto& tree = explorer.find<QTreeView>("compareTree");
        QCOMPARE(rowsOf(tree),
                 (QStringList{"New failures (1) |  |  | ", "Breaks | Passed, 10 ms | Failed, 10 ms | ",
                              "Fixed (1) |  |  | ", "Heals | Failed, 10 ms | Passed, 10 ms | ",
                              "Vanished (1) |  |  | ", "Goes | Passed, 10 ms | Absent | ",
                              "New tests (1) |  |  | ", "Comes | Absent | Passed, 10 ms | ",
                              "Still failing (1) |  |  | ", "Rots | Failed, 10 ms | Failed, 10 ms | ",
                              "Duration shifts (1) |  |  | ",
                              "Slows | Passed, 200 ms | Passed, 1.45 s | 7.3x slower"}));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        EVENTUALLY(side(explorer, "rightSide").markedLines() == QStringList{"<i>broke</i>"});
        QCOMPARE(explorer.text("leftSide"), "");
        QVERIFY(explorer.click("Output"));
        QCOMPARE(explorer.text("leftSide") + ", " + explorer.text("rightSide"), "Breaks wrote, Breaks wrote");
        QCOMPARE(side(explorer, "rightSide").markedLines(), QStringList());
        QVERIFY(!explorer.find<QAction>("acceptAsKnown").isVisible());
        QVERIFY(!explorer.find<QAction>("rerunRow").isEnabled());

        QVERIFY(explorer.trigger("exportComparison") && explorer.chooseFile(folder.filePath("diff.txt")));
        EVENTUALLY(QFileInfo::exists(folder.filePath("diff.txt")));
        QCOMPARE(contents(folder.filePath("diff.txt")),
                 runAtlas({"diff", folder.filePath("a.trx"), folder.filePath("b.trx")}).out.toUtf8());

        explorer.find<QAbstractButton>("showUnchanged").click();
        QCOMPARE(rowsOf(tree).size(), 14);
        QVERIFY(explorer.click("Swap sides"));
        EVENTUALLY(rowsOf(tree).value(1).startsWith("Heals"));
        QVERIFY(explorer.trigger("find"));
        QTest::keyClicks(explorer.window->focusWidget(), "stay");
        EVENTUALLY(rowsOf(tree).size() == 2);

        put(folder.filePath("b.trx"), contents(folder.filePath("a.trx")));
        EVENTUALLY(explorer.text("verdict").startsWith("No regressions"));

        explorer.window->openPaths({folder.filePath("a.trx"), put(folder.filePath("cut.trx"), "<TestRun")});
        EVENTUALLY(explorer.text("comparePlaceholder").contains("cut.trx"));
    }

    void theSelectionMovesToWhatIsUrgentUntilTheUserChooses() {
        using enum Outcome;
        const QTemporaryDir folder;
        const QString candidate = folder.filePath("b.trx");
        const auto write = [](const QString& path, Outcome breaks, Outcome heals) {
            return writeTrx({{result("Breaks", breaks), result("Heals", heals), result("Rots", Failed)}},
                            path);
        };
        VERIFY_OK(write(folder.filePath("a.trx"), Passed, Failed));
        VERIFY_OK(write(candidate, Passed, Failed));
        Explorer explorer;
        QVERIFY(explorer.trigger("comparePage"));
        explorer.window->openPaths({folder.filePath("a.trx"), candidate});
        auto& tree = explorer.find<QTreeView>("compareTree");
        EVENTUALLY(tree.currentIndex().data() == "Heals");
        VERIFY_OK(write(candidate, Failed, Failed));
        EVENTUALLY(tree.currentIndex().data() == "Breaks");
        QVERIFY(explorer.click("Still failing 2"));
        VERIFY_OK(write(candidate, Failed, Passed));
        EVENTUALLY(groups(explorer).contains("Fixed"));
        QCOMPARE(tree.currentIndex().data(), "Heals");
    }

    void showsLostRowsAndNewSkips() {
        using enum Outcome;
        const QTemporaryDir folder;
        VERIFY_OK(writeTrx({{result("Rows", Passed), result("Rows", Passed), result("Parks", Passed)}},
                           folder.filePath("a.trx")));
        VERIFY_OK(writeTrx({{result("Rows", Passed), result("Parks", Skipped)}}, folder.filePath("b.trx")));
        Explorer explorer;
        QVERIFY(explorer.trigger("comparePage"));
        explorer.window->openPaths({folder.filePath("a.trx"), folder.filePath("b.trx")});
        EVENTUALLY(explorer.text("verdict").contains("1 test vanished. 1 now skipped."));
        QCOMPARE(rowsOf(explorer.find<QTreeView>("compareTree")),
                 (QStringList{"Vanished (1) |  |  | ", "Rows | 2 passed | Passed, 10 ms | rows: 2 → 1",
                              "Now skipped (1) |  |  | ", "Parks | Passed, 10 ms | Skipped | "}));
    }

    void marksDifferencesDeepInALongLogAndTablesMetrics() {
        const QTemporaryDir folder;
        for (const QString name : {"a", "b"}) {
            QByteArray log;
            for (int line = 0; line < 8000; ++line) {
                log += (name == "a" ? "4.1.2027 09:00:00 tick " : "4.1.2027 10:30:07 tick ") +
                       QByteArray::number(line) + "\r\n";
                log += name == "b" && (line == 3000 || line == 5000) ? "skipped far entities\r\n" : "";
            }
            TestResult ticks = result("Ticks", Outcome::Failed);
            ticks.serverLog = put(folder.filePath(name + ".log"), log);
            ticks.output = name == "a" ? "ATLAS_METRIC ms=8 zero=0" : "ATLAS_METRIC ms=3 zero=1 new=2";
            VERIFY_OK(writeTrx({{ticks}}, folder.filePath(name + ".trx")));
        }
        Explorer explorer;
        QVERIFY(explorer.trigger("comparePage"));
        explorer.testModels();
        explorer.window->openPaths({folder.filePath("a.trx"), folder.filePath("b.trx")});
        QVERIFY(explorer.click("Server log  ≠ 2"));
        MarkedView& log = side(explorer, "rightSide");
        QCOMPARE(log.markedLines(), QStringList(2, "skipped far entities"));
        QCOMPARE(side(explorer, "leftSide").markedLines(), QStringList());
        for (const char* before : {"tick 3000", "tick 5000", "tick 3000"}) {
            VERIFY_CONTAINS(log.textCursor().block().previous().text(), before);
            QVERIFY(explorer.click("Next difference"));
        }
        QVERIFY(explorer.click("Metrics"));
        QCOMPARE(
            rowsOf(explorer.find<QTreeView>("metricsTable")),
            (QStringList{"Ticks | ms | 8 | 3 | 0.38x", "Ticks | new | – | 2 | ", "Ticks | zero | 0 | 1 | "}));
    }

    void aStoppedRunIsNeverGreenAndHidesNoDivergence() {
        const Report passes{{result("A", Outcome::Passed)}};
        const Report fails{{result("A", Outcome::Failed)}};
        QVERIFY(Verdicts::ofParity(compareInstalls({{"a", passes}, {"b", passes}}), true).tone ==
                Tone::Warning);
        QCOMPARE(Verdicts::ofParity(compareInstalls({{"a", passes}, {"b", fails}}), true).title,
                 "Parity is broken");
    }

    void aParityHasItsOwnGroups() {
        using enum Outcome;
        const Report vanilla{{result("Heals", Failed), result("Known", Passed), result("Rots", Failed),
                              result("Slows", Passed, 200ms), result("Stays", Passed)}};
        const Report fork{{result("Heals", Passed), result("Known", Failed), result("Rots", Failed),
                           result("Slows", Passed, 1450ms), result("Stays", Passed)}};
        const auto parity = std::make_shared<const Parity>(
            compareInstalls({{"vanilla", vanilla}, {"fork", fork}},
                            {*parseExpectations("fork failed Known\n why\nfork failed Gone\n old")}));
        CompareModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSheet(std::make_shared<Sheet>(sheetOf(parity, {})));
        QTreeView view;
        view.setModel(&model);
        QCOMPARE(rowsOf(view),
                 (QStringList{"Diverges (1) |  |  | ", "Heals | Failed, 10 ms | Passed, 10 ms | <i>broke</i>",
                              "Fails everywhere (1) |  |  | ",
                              "Rots | Failed, 10 ms | Failed, 10 ms | <i>broke</i>", "Known (1) |  |  | ",
                              "Known | Passed, 10 ms | Failed, 10 ms | why", "Stale entries (1) |  |  | ",
                              "fork failed Gone |  |  | Line 3: no install has that scenario",
                              "Duration shifts (1) |  |  | ",
                              "Slows | Passed, 200 ms | Passed, 1.45 s | 7.3x slower", "Agrees (1) |  |  | ",
                              "Stays | Passed, 10 ms | Passed, 10 ms | "}));
        QCOMPARE(model.headerData(2, Qt::Horizontal, Qt::DisplayRole), "fork");
        QVERIFY(model.sheet()->groups[0].look.tone == Tone::Bad &&
                model.sheet()->groups[2].look.tone == Tone::Violet);
    }

    void threeInstallsShowTheOneThatDiffersAndRerunOnAll() {
        const SampleCopy sample;
        QFile::remove(sample.path("atlas.json"));
        Explorer explorer;
        explorer.useInstall("vanilla", sample.install("vanilla"));
        VERIFY_OK(copyFolder(sample.install("vanilla"), sample.install("twin")));
        explorer.useInstall("twin", sample.install("twin"));
        explorer.useInstall("fork", sample.install("fork"));
        QVERIFY(explorer.load(sample.assembly()));
        QVERIFY(explorer.trigger("comparePage"));
        explorer.testModels();
        explorer.find<QLineEdit>("scenarioSearch").setText("update");
        QVERIFY(explorer.trigger("runOnInstalls"));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        QVERIFY(explorer.finishRun([&] { explorer.click("Run"); }));
        EVENTUALLY(explorer.text("verdict").contains("Parity is broken\n1 scenario diverged."));
        EVENTUALLY(groups(explorer) == "Diverges (1), Agrees (2)");
        QCOMPARE(explorer.find<QTreeView>("compareTree").currentIndex().parent().data(), "Diverges (1)");
        QCOMPARE(shownRows(explorer).value(1).count("Passed"), 2);
        QCOMPARE(side(explorer, "leftSide").accessibleName() + ' ' +
                     side(explorer, "rightSide").accessibleName(),
                 "vanilla fork");
        explorer.find<QAbstractButton>("logTab").click();
        EVENTUALLY(side(explorer, "rightSide").markedLines().join('\n').contains("far entities"));
        VERIFY_CONTAINS(explorer.text("leftSide"), "Entering runphase");
        QCOMPARE(side(explorer, "leftSide").markedLines().filter("Entering runphase"), QStringList());
        QVERIFY(!explorer.text("leftSide").contains("far entities"));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());

        QVERIFY(explorer.run("rerunRow"));
        QCOMPARE(explorer.session().result()->counts(), (Counts{.passed = 2, .failed = 1}));
        EVENTUALLY(explorer.text("verdict").contains("Parity is broken\n1 scenario diverged."));
        QVERIFY(explorer.find<QTreeView>("compareTree").isVisible());
        QCOMPARE(groups(explorer), "Diverges (1), Agrees (2)");
    }

    void acceptsADivergenceAndRemovesAStaleEntryWithoutARun() {
        const SampleCopy sample;
        const QByteArray mine = "\xEF\xBB\xBF# Ours\r\n";
        const QByteArray stale = "fork failed Gone\r\n\tlong ago\r\n";
        const QString file = put(sample.path("known.txt"), mine + stale);
        Explorer explorer;
        QVERIFY(runOnBoth(explorer, sample, "FarEntityUpdatesEveryTick", file));
        explorer.testModels();
        EVENTUALLY(groups(explorer) == "Diverges (1), Stale entries (1)");
        const auto onlyRun = explorer.session().result();

        QVERIFY(explorer.click("Accept as known…"));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        auto& reason = explorer.find<QLineEdit>("knownReason");
        QTest::keyClick(&reason, Qt::Key_Return);
        QCOMPARE(contents(file), mine + stale);
        QTest::keyClicks(&reason, "<b>By design</b>");
        put(file, mine + "half an entry");
        QVERIFY(explorer.click("Accept"));
        VERIFY_CONTAINS(explorer.text("knownProblem"), "known.txt', line 2");
        put(file, mine + stale + "# Meanwhile\r\n");
        QVERIFY(explorer.click("Accept"));
        const QByteArray added =
            "# Meanwhile\r\nfork failed Sample.Scenarios.EntityScenarios.FarEntityUpdatesEveryTick\r\n"
            "    <b>By design</b>\r\n";
        QCOMPARE(contents(file), mine + stale + added);
        EVENTUALLY(explorer.text("verdict").startsWith("Parity holds\n"));
        QCOMPARE(groups(explorer), "Known (1), Stale entries (1)");
        QCOMPARE(explorer.text("rightSideKnown"), "Known: <b>By design</b>");
        QVERIFY(!explorer.find<QAction>("acceptAsKnown").isEnabled());

        QVERIFY(explorer.click("Stale entries 1") && explorer.click("Remove this entry…") &&
                explorer.click("Remove"));
        EVENTUALLY(groups(explorer) == "Known (1)");
        QCOMPARE(contents(file), mine + added);
        QVERIFY(explorer.session().result() == onlyRun);
    }

    void theFirstKnownDivergenceMakesItsFile() {
        const SampleCopy sample;
        Explorer explorer;
        QVERIFY(runOnBoth(explorer, sample, "FarEntityUpdatesEveryTick"));
        QVERIFY(explorer.click("Accept as known…"));
        explorer.find<QLineEdit>("knownReason").setText("why");
        QVERIFY(explorer.click("Choose another file…") && explorer.chooseFile(sample.path("ours.txt")));
        QVERIFY(explorer.click("Accept"));
        EVENTUALLY(explorer.text("verdict").startsWith("Parity holds\n"));
        VERIFY_CONTAINS(contents(sample.path("ours.txt")), "EveryTick\n    why\n");
        QCOMPARE(explorer.session().expectationsFile(), sample.path("ours.txt"));
    }

    void theLastTwoRunsAreAlike() {
        const SampleCopy sample;
        Explorer explorer;
        QVERIFY(runOnBoth(explorer, sample, "FarEntityUpdatesEveryTick"));
        explorer.useInstall("vanilla", sample.install("vanilla"));
        explorer.select("FarEntityUpdatesEveryTick");
        QVERIFY(explorer.run("runSelected"));
        explorer.find<QLineEdit>("scenarioSearch").clear();
        explorer.select("EntityScenarios");
        QVERIFY(explorer.run("runSelected")); // No earlier run has as many scenarios.
        QVERIFY(explorer.session().result()->counts().total() > 1);
        QVERIFY(explorer.trigger("comparePage") && explorer.click("Compare the last two runs"));
        EVENTUALLY(explorer.text("verdict").startsWith("No regressions\nNothing newly fails"));
        QCOMPARE(groups(explorer), "");
        QVERIFY(explorer.click("Unchanged 1"));
        QCOMPARE(shownRows(explorer).value(1).count("Passed"), 2);
    }

    void knownDivergencesDecideEveryVerdict() {
        const SampleCopy sample;
        Explorer explorer;
        explorer.useInstall("vanilla", sample.install("vanilla"));
        explorer.useInstall("fork", sample.install("fork"));
        QVERIFY(explorer.load(sample.assembly()));
        explorer.find<QLineEdit>("scenarioSearch").setText("FarEntityUpdatesEveryTick");
        const auto expecting = [&](const QString& file) {
            explorer.trigger("runOnInstalls");
            explorer.find<QLineEdit>("expectationsFile").setText(file);
            explorer.click("Run");
        };
        expecting(put(sample.path("bad.txt"), "no entry"));
        EVENTUALLY(explorer.notice("problem").contains("bad.txt', line 1"));

        QVERIFY(explorer.finishRun([&] { expecting(sample.path("expectations.txt")); }));
        EVENTUALLY(explorer.text("verdict").startsWith("Parity holds"));
        VERIFY_CONTAINS(explorer.text("verdict"), "1 known divergence.");
        QCOMPARE(explorer.text("statusTitle"), "Parity holds");
        QVERIFY(readRuns(explorer.session().historyStore())->back().green);
        QVERIFY(explorer.trigger("exportComparison") && explorer.chooseFile(sample.path("parity.md")));
        EVENTUALLY(contents(sample.path("parity.md")).contains("Parity holds: 1 known divergence(s)."));
        VERIFY_CONTAINS(shownRows(explorer).value(1), "| The fork updates");
        QVERIFY(explorer.trigger("exportRun"));
        for (const QString install : {"vanilla", "fork"}) {
            const QString file = sample.path(install + ".trx");
            EVENTUALLY(QApplication::activeModalWidget() &&
                       QApplication::activeModalWidget()->windowTitle().endsWith(install));
            QVERIFY(explorer.chooseFile(file));
            QVERIFY(waitFor([&file] { return QFileInfo::exists(file); }));
            QCOMPARE(countOutcomes(readTrx(file)->results).failed, install == "fork" ? 1 : 0);
        }

        put(sample.install("vanilla") + "/Mods/game/blocks.json", "{}");
        EVENTUALLY(explorer.text("verdict").startsWith("Parity holds, stale"));
        QCOMPARE(explorer.text("statusTitle"), "25 scenarios");
        QVERIFY(explorer.trigger("runOnInstalls"));
        QCOMPARE(QDir::fromNativeSeparators(explorer.find<QLineEdit>("expectationsFile").text()),
                 sample.path("expectations.txt"));
    }

    void aDivergenceWithoutAFailureIsNotGreen() {
        const Rig rig("Extended");
        put(rig.path("more/VintagestoryLib.dll"), "");
        put(rig.path("more/another-row"), "");
        Explorer explorer;
        explorer.useInstall("more", rig.path("more"));
        explorer.useInstall("less", rig.path("install"));
        QVERIFY(explorer.load(rig.assembly()));
        explorer.select("Extended.Sound");
        QVERIFY(explorer.trigger("runOnInstalls"));
        explorer.window->findChild<QDialog*>()->findChildren<QComboBox*>().last()->setCurrentIndex(1);
        QVERIFY(explorer.finishRun([&] { explorer.click("Run"); }));
        QCOMPARE(explorer.session().result()->counts().failed, 0);
        EVENTUALLY(explorer.session().parity());
        QCOMPARE(explorer.text("statusTitle"), "Parity is broken");
    }

    void closingEndsARunOnInstallsWithoutAVerdict() {
        const Rig rig("Hostile");
        qputenv("WITNESS", rig.path("witness").toLocal8Bit());
        put(rig.path("twin/VintagestoryLib.dll"), "");
        Explorer explorer;
        explorer.useInstall("one", rig.path("install"));
        explorer.useInstall("twin", rig.path("twin"));
        QVERIFY(explorer.load(rig.assembly()));
        explorer.find<QLineEdit>("scenarioSearch").setText("Hangs.");
        QVERIFY(explorer.trigger("runOnInstalls") && explorer.click("Run"));
        EVENTUALLY(QFileInfo::exists(rig.path("witness/hanging")) &&
                   (explorer.text("verdict") + explorer.text("comparePlaceholder")).startsWith("Running"));
        QVERIFY(!explorer.find<QAction>("exportComparison").isEnabled());
        QVERIFY(explorer.trigger("close") && explorer.click("Stop and close"));
        EVENTUALLY(explorer.text("comparePlaceholder").startsWith("Choose a baseline"));
    }
};

ATLAS_TEST(ComparingTest)
#include "comparing_test.moc"
