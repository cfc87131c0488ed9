#include "core/base/product.h"
#include "core/trx/trx_reader.h"
#include "tests/gui/explorer.h"
#include "tests/support/rig.h"
#include "tests/support/snapshot.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSplitter>

#ifndef Q_OS_WIN
#include "tests/support/disk_faults.h"
#endif

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// The window's own files: its settings, its record of runs, and what it exports.
class SavingTest : public QObject {
    Q_OBJECT

    static QString settingsFile() { return userConfigFolder() + "/settings.json"; }
    static Choices savedChoices() {
        Job::waitForAll();
        return *Preferences();
    }

private slots:
    void init() { forgetEverything(); }

    void everyChoiceReturns() {
        const Choices chosen{.installs = {{"a, \"b\"", "/spiele/für uns"}, {"c", "C:/d"}},
                             .installName = "c",
                             .environmentInstall = "/e",
                             .workers = 7,
                             .timeoutSeconds = 8,
                             .crashRetries = 9,
                             .ignoreCollections = true,
                             .watch = true,
                             .buildBeforeRun = false,
                             .configuration = "Release",
                             .theme = Theme::Dark,
                             .language = "fr",
                             .editorCommand = "edit {file}",
                             .recentFiles = {"/f", "/g"},
                             .openFile = "/f",
                             .expectationFiles = {{"/f", "/h"}},
                             .chosenInstalls = {{"/f", {"c", "d"}}}};
        Preferences().change([&chosen](Choices& choices) { choices = chosen; });
        QVERIFY(savedChoices() == chosen);
    }

    /// tests/gui/released holds what the first release wrote after a run of its sample, less the sample's
    /// path.
    void theFirstReleasesFilesOpenWhole() {
        const SampleCopy sample;
        const auto released = [&sample](const QString& name) {
            return contents(sourcePath("tests/gui/released/" + name))
                .replace("@SAMPLE@/", sample.path("").toUtf8());
        };
        const QString folder =
            userDataFolder() + "/window/Sample.Scenarios-" +
            QCryptographicHash::hash(sample.assembly().toUtf8(), QCryptographicHash::Sha1).toHex().left(12);
        put(settingsFile(), released("settings.json"));
        put(folder + "/results.json", released("results.json"));
        put(folder + "/history/runs/stable/run-20270104-170316-154.json",
            released("run-20270104-170316-154.json"));

        const Explorer explorer;
        explorer.window->opener().reopen();
        EVENTUALLY(explorer.session().canRun());
        QCOMPARE(explorer.preferences->installs.size(), 2);
        QVERIFY(explorer.tally().counts() == (Counts{24, 0, 1}));
        QCOMPARE(explorer.tally().stale, 25); // These are not the files that they ran from.
        explorer.select("DiggingLeavesAir");
        EVENTUALLY(explorer.text("serverLog").contains("Stand-in server (vanilla)"));

        QVERIFY(explorer.run("runSelected"));
        QVERIFY(explorer.tally().counts() == (Counts{24, 0, 1}));
        QCOMPARE(explorer.tally().stale, 24);
        const auto runs = readRuns(explorer.session().historyStore());
        VERIFY_OK(runs);
        QCOMPARE(runs->size(), 2);
    }

    void aMovedSplitterReturns() {
        QList<int> moved;
        for (const bool first : {true, false}) {
            const Explorer explorer;
            QVERIFY(explorer.trigger("outputPage"));
            auto& splitter = explorer.find<QSplitter>("output");
            EVENTUALLY(splitter.height() > 300);
            if (first) {
                splitter.setSizes({3, 1});
                emit splitter.splitterMoved(0, 1);
                moved = splitter.sizes();
            }
            QCOMPARE(splitter.sizes(), moved);
        }
    }

    void twoWindowsKeepEachOthersChoices() {
        Preferences one;
        Preferences other;
        one.change(
            [](Choices& choices) { choices.watch = !choices.addInstall("game", "/vanilla").isEmpty(); });
        other.change([](Choices& choices) { choices.addInstall("fork", "/fork"); });
        other.change([](Choices& choices) { choices.addInstall("gone", "/gone"); });
        other.change([](Choices& choices) { choices.installs.removeLast(); });
        QVERIFY(savedChoices().watch);
        QVERIFY(savedChoices().installs == (QList<Install>{{"fork", "/fork"}, {"game", "/vanilla"}}));
    }

    void damagedSettingsAreNamedAndKept() {
        for (const auto& [text, cause] : {std::pair(R"({"v": 1, "installs": [)", "not valid JSON"),
                                          {R"({"v": 1, "workers": "many"})", R"(in "workers")"},
                                          {R"({"v": 2})", "another version"}}) {
            put(settingsFile(), text);
            {
                const Explorer explorer;
                VERIFY_CONTAINS(explorer.notice("settings"), settingsFile());
                VERIFY_CONTAINS(explorer.notice("settings"), cause);
            }
            QCOMPARE(contents(settingsFile()), text);
        }
    }

#ifndef Q_OS_WIN
    void aFailedWriteIsShownAndLosesNothing_data() {
        QTest::addColumn<bool>("full");
        QTest::addColumn<QRegularExpression>("cause");
        QTest::newRow("full disk") << true << QRegularExpression("File too large");
        QTest::newRow("read-only") << false << QRegularExpression("Permission denied|not writable");
    }

    void aFailedWriteIsShownAndLosesNothing() {
        QFETCH(bool, full);
        QFETCH(QRegularExpression, cause);
        const Rig rig("Ordinary");
        Explorer explorer;
        QVERIFY(explorer.load(rig.assembly()));
        explorer.select("Chests.Opens");
        QVERIFY(explorer.run("runSelected") && explorer.run("runSelected"));
        const QString exported = put(rig.path("out/file.txt"), "old");
        const auto files = [&] {
            Job::waitForAll();
            return snapshotOf(userConfigFolder()) + snapshotOf(userDataFolder()) +
                   snapshotOf(rig.path("out"));
        };
        const QStringList before = files();

        std::shared_ptr<void> fault;
        const auto inflict = connect(
            &explorer.session(), &Session::runReported, this, [&](const std::vector<RunEvent>& events) {
                // Once the worker has gone, and before its run is recorded.
                if (std::holds_alternative<RunFinished>(events.back()))
                    fault = full ? fillTheDisk() : protect(QFileInfo(QDir::tempPath()).path());
            });
        explorer.select("Chests.Locks");
        QVERIFY(explorer.run("runSelected"));
        disconnect(inflict);
        VERIFY_CONTAINS(explorer.notice("problem"), "The run could not be recorded");
        VERIFY_CONTAINS(explorer.notice("problem"), cause);

        QVERIFY(explorer.trigger("watch"));
        EVENTUALLY(explorer.notice("settings").contains(cause));

        const auto exportFails = [&] {
            explorer.find<Notices>().withdraw("problem");
            return explorer.chooseFile(exported) &&
                   waitFor([&] { return !explorer.notice("problem").isEmpty(); }) &&
                   explorer.notice("problem").startsWith("The export failed") &&
                   explorer.notice("problem").contains(cause);
        };
        QVERIFY(explorer.trigger("exportRun") && exportFails());
        QVERIFY(explorer.trigger("comparePage") && explorer.click("Compare the last two runs"));
        QVERIFY(explorer.click("Export the comparison…") && exportFails());
        QVERIFY(explorer.trigger("historyPage") && explorer.click("Export as a web page…") && exportFails());
        fault.reset();
        QCOMPARE(files(), before);

        QVERIFY(explorer.trigger("exportRun") && explorer.chooseFile(rig.path("last.trx")));
        EVENTUALLY(QFileInfo::exists(rig.path("last.trx")));
        QCOMPARE(verdicts(*readTrx(rig.path("last.trx"))), QStringList{"FAIL Ordinary.Chests.Locks"});
        explorer.preferences.change([](Choices& choices) { choices.crashRetries = 3; });
        EVENTUALLY(explorer.notice("settings").isEmpty());
        QVERIFY(savedChoices().watch && savedChoices().crashRetries == 3);
    }
#endif
};

ATLAS_TEST(SavingTest)
#include "core/history/store.h"
#include "saving_test.moc"
#include "tests/support/sample_copy.h"
