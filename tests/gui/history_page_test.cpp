#include "core/history/store.h"
#include "gui/history/history_model.h"
#include "gui/history/trend_chart.h"
#include "tests/gui/explorer.h"
#include "tests/support/sample_copy.h"

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;
using namespace std::chrono_literals;

class HistoryPageTest : public QObject {
    Q_OBJECT

    /// Four runs of the fork. Wavers fails on unchanged inputs, Mended after an edit, and the last run is
    /// partial.
    static Status fill(const QString& store) {
        for (int at = 0; at < 4; ++at) {
            const auto result = [at](const QString& name, bool fails) {
                return TestResult{.name = name,
                                  .outcome = fails ? Outcome::Failed : Outcome::Passed,
                                  .duration = 1s,
                                  .message =
                                      fails ? QString("<b>%1 in run %2</b>").arg(name).arg(at) : QString()};
            };
            const Report report{{result("Wavers", at % 2 == 1), result("Mended", at == 2)}};
            RecordedRun run = recordRun(compareInstalls({{"fork", report}}), QString::number(at));
            run.installs[0].inputs = at == 2 ? "edited" : "original";
            run.partial = at == 3;
            if (Status added = addRun(store, run); !added)
                return added;
        }
        return {};
    }

    static bool open(const Explorer& explorer, const QString& store) {
        explorer.trigger("historyPage");
        explorer.testModels();
        return explorer.click("Open a history store…") && explorer.chooseFile(store) &&
               waitFor([&] { return explorer.find<QTreeView>("historyTable").isVisible(); });
    }

private slots:
    void init() { forgetEverything(); }

    void aBreakAndItsFixAreNoFlipAndAPartialRunIsNotCharted() {
        const QTemporaryDir store;
        VERIFY_OK(fill(store.path()));
        Explorer explorer;
        QVERIFY(open(explorer, store.path()));
        QCOMPARE(rowsOf(explorer.find<QTreeView>("historyTable")),
                 (QStringList{"Wavers | 1 flip | 1.00 s", "Mended |  | 1.00 s"}));
        VERIFY_CONTAINS(explorer.text("historySummary"), "the latest failed, but was partial");
        const auto& chart = explorer.find<TrendChart>();
        QVERIFY(chart.placeOf({2, 0}) && !chart.placeOf({3, 0}));
        QCOMPARE(explorer.text("recordedText"), "Wavers\n<b>Wavers in run 3</b>");
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        QVERIFY(explorer.click("Export as a web page…") && explorer.chooseFile(store.filePath("page.html")));
        EVENTUALLY(contents(store.filePath("page.html")).contains("Wavers"));
    }

    void rowsTicksAndPointsOpenTheirResult() {
        const QTemporaryDir store;
        VERIFY_OK(fill(store.path()));
        Explorer explorer;
        QVERIFY(open(explorer, store.path()));
        auto& table = explorer.find<QTreeView>("historyTable");
        auto& chart = explorer.find<TrendChart>();
        table.setCurrentIndex(table.model()->index(1, 0));
        QCOMPARE(explorer.text("recordedText"), "Message\n<b>Mended in run 2</b>");

        // The second run failed, but this scenario passed in it.
        const QPoint second = chart.placeOf({1, 0}).value().toPoint();
        VERIFY_CONTAINS(chart.tipAt(second), "fork: Passed");
        QVERIFY(!chart.tipAt(second).contains("Failed"));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, second);
        QVERIFY(explorer.text("recordedTitle").startsWith("Passed") &&
                explorer.text("recordedFacts").endsWith("run 1"));
        QTest::keyClick(&chart, Qt::Key_Right);
        QCOMPARE(explorer.text("recordedText"), "Message\n<b>Mended in run 2</b>");

        const QRect cell = table.visualRect(table.model()->index(0, HistoryModel::FirstInstallColumn));
        int x = cell.right();
        while (ticksAfter(x, cell, table.fontMetrics()) < 2)
            --x;
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {x, cell.center().y()});
        QCOMPARE(explorer.text("recordedText"), "Message\n<b>Wavers in run 1</b>");
        QVERIFY(explorer.click("Chart all scenarios"));
        QVERIFY(explorer.text("recordedTitle").startsWith("The run failed"));
    }

    void aFailureFromTheFirstReleaseSaysThatItHasNoMessage() {
        Explorer explorer;
        QVERIFY(open(explorer, QFileInfo(sourcePath("tests/reports/released_store")).canonicalFilePath()));
        auto& table = explorer.find<QTreeView>("historyTable");
        table.setCurrentIndex(table.model()->index(0, 0));
        QVERIFY(explorer.text("recordedFacts").startsWith("fork"));
        QCOMPARE(explorer.text("recordedText"),
                 "Message\nNo message was recorded.\n\nMetrics\nms_per_tick = 12.5");
    }

    void aRunOfTheWindowIsRecordedWithItsMessage() {
        const SampleCopy sample;
        Explorer explorer;
        explorer.useInstall("fork", sample.install("fork"));
        QVERIFY(explorer.load(sample.assembly()));
        explorer.select("FarEntityUpdatesEveryTick");
        QVERIFY(explorer.run("runSelected"));
        QVERIFY(explorer.trigger("historyPage"));
        EVENTUALLY(explorer.text("historySummary").contains("1 run"));
        const QString message = explorer.session().result()->attempts().front().results.at(0).test.message;
        QVERIFY(!message.isEmpty());
        VERIFY_CONTAINS(explorer.text("recordedText"), QString(message).remove('\r'));
        const RecordedRun recorded = readRuns(explorer.session().historyStore())->back();
        QVERIFY(recorded.partial && !recorded.installs.at(0).inputs.isEmpty());
    }
};

ATLAS_TEST(HistoryPageTest)
#include "history_page_test.moc"
