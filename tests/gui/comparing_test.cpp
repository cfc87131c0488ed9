#include "core/history/store.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_writer.h"
#include "tests/gui/explorer.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"

#include <QComboBox>
#include <QDialog>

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

    static QStringList textsIn(const QWidget& window) {
        QStringList texts;
        for (const QPlainTextEdit* pane : window.findChildren<QPlainTextEdit*>())
            texts += pane->toPlainText();
        return texts;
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
        const QStringList sides = textsIn(*explorer.window);
        QCOMPARE(sides.filter("Breaks wrote").size(), 2);
        QCOMPARE(sides.filter("<i>broke</i>").size(), 1);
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
                 (QStringList{"Vanished (1) |  |  | ", "Rows | Passed, 10 ms | Passed, 10 ms | rows: 2 → 1",
                              "Now skipped (1) |  |  | ", "Parks | Passed, 10 ms | Skipped | "}));
    }

    void aRunOnInstallsFillsCompareAndHistory() {
        const SampleCopy sample;
        Explorer explorer;
        explorer.useInstall("vanilla", sample.install("vanilla"));
        VERIFY_OK(copyFolder(sample.install("vanilla"), sample.install("twin")));
        explorer.useInstall("twin", sample.install("twin"));
        explorer.useInstall("fork", sample.install("fork"));
        QVERIFY(explorer.load(sample.assembly()));
        QVERIFY(explorer.trigger("comparePage"));
        explorer.testModels();
        auto& tree = explorer.find<QTreeView>("compareTree");
        explorer.preferences.change([](Choices& choices) { choices.workers = 1; });
        explorer.find<QAbstractButton>("showUnchanged").setChecked(true);
        explorer.find<QLineEdit>("scenarioSearch").setText("update");
        QVERIFY(explorer.trigger("runOnInstalls"));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        QVERIFY(explorer.finishRun([&] { explorer.click("Run"); }));
        EVENTUALLY(explorer.text("verdict").contains("Parity is broken\n1 scenario diverged."));
        VERIFY_CONTAINS(rowsOf(tree).value(1), "FarEntityUpdatesEveryTick | Passed");
        VERIFY_CONTAINS(rowsOf(tree).value(1), "Failed");

        QCOMPARE(explorer.state("FarEntityUpdatesEveryTick"), State::Failed); // The tree is the fork's.
        QCOMPARE(explorer.tally().counts().total(), 3);

        tree.setCurrentIndex(tree.model()->index(0, 0, tree.model()->index(0, 0)));
        QVERIFY(explorer.run("rerunRow"));
        QCOMPARE(explorer.session().result()->counts().total(), 1);
        QCOMPARE(explorer.session().result()->counts().failed, 1);

        QVERIFY(explorer.trigger("comparePage"));
        QCOMPARE(explorer.session().earlierRuns().size(), 4);
        QVERIFY(explorer.trigger("historyPage"));
        explorer.testModels();
        EVENTUALLY(explorer.text("historySummary").contains("2 runs"));
        QCOMPARE(rowsOf(explorer.find<QTreeView>("historyTable")).size(), 3);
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
        QVERIFY(readRuns(Archive(sample.assembly()).historyStore())->back().green);
        QVERIFY(explorer.trigger("exportComparison") && explorer.chooseFile(sample.path("parity.md")));
        EVENTUALLY(contents(sample.path("parity.md")).contains("Parity holds: 1 known divergence(s)."));
        VERIFY_CONTAINS(rowsOf(explorer.find<QTreeView>("compareTree")).value(1), "| known divergence");
        QCOMPARE(textsIn(*explorer.window).filter("Known divergence\nThe fork updates").size(), 1);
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
        EVENTUALLY(explorer.session().onInstalls.parity());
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
                   explorer.text("verdict").startsWith("Running"));
        QVERIFY(!explorer.find<QAction>("exportComparison").isEnabled());
        QVERIFY(explorer.trigger("close") && explorer.click("Stop and close"));
        EVENTUALLY(explorer.text("comparePlaceholder").startsWith("Choose a baseline"));
    }

    void historyMarksWhatFlips() {
        const QTemporaryDir store;
        for (int run = 0; run < 4; ++run) {
            const Report report{{result("Breaks", run < 2 ? Outcome::Passed : Outcome::Failed),
                                 result("Wavers", run % 2 == 0 ? Outcome::Passed : Outcome::Failed)}};
            VERIFY_OK(addRun(store.path(),
                             recordRun(compareInstalls({{"vanilla", report}}), QString::number(run))));
        }
        Explorer explorer;
        QVERIFY(explorer.trigger("historyPage"));
        explorer.testModels();
        QVERIFY(explorer.click("Open a history store…") && explorer.chooseFile(store.path()));
        auto& table = explorer.find<QTreeView>("historyTable");
        EVENTUALLY(table.isVisible());
        QCOMPARE(rowsOf(table), (QStringList{"Wavers | 3 flips | 10 ms", "Breaks |  | 10 ms"}));
        table.setCurrentIndex(table.model()->index(0, 0));
        QVERIFY(explorer.click("Export as a web page…") && explorer.chooseFile(store.filePath("page.html")));
        EVENTUALLY(contents(store.filePath("page.html")).contains("Wavers"));
    }
};

ATLAS_TEST(ComparingTest)
#include "comparing_test.moc"
