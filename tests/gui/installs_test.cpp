#include "core/repository/settings_file.h"
#include "tests/gui/explorer.h"
#include "tests/installs/download_service.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// Where installs come from, and what choosing one or several does.
class InstallsTest : public QObject {
    Q_OBJECT

    static constexpr auto farEntity = "FarEntityUpdatesEveryTick";

    static void pick(const Explorer& explorer, const QString& text) {
        auto& choice = explorer.find<QComboBox>("installChoice");
        QVERIFY(choice.findText(text) >= 0);
        emit choice.activated(choice.findText(text));
    }

private slots:
    void init() { forgetEverything(); }

    void everyCommandAppliesToTheChosenInstalls() {
        const SampleCopy sample;
        put(sample.path("expectations.txt"), "");
        Explorer explorer;
        QVERIFY(explorer.load(sample.assembly()));
        pick(explorer, "Several…");
        QVERIFY(explorer.click("Choose"));
        EVENTUALLY(explorer.results(farEntity).size() == 2);
        QCOMPARE(explorer.find<QComboBox>("installChoice").currentText(), "vanilla + fork");
        explorer.select("EntityScenarios");
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(explorer.results(farEntity), (QStringList{"Passed", "Failed"}));
        EVENTUALLY(explorer.text("statusTitle") == "Parity is broken");

        explorer.select(farEntity);
        EVENTUALLY(explorer.text("details").contains("Assert.Equal() Failure"));
        const QString forksLog = explorer.text("serverLog");
        QVERIFY(explorer.click("vanilla"));
        QVERIFY(!explorer.text("details").contains("Assert.Equal() Failure"));
        QVERIFY(explorer.text("serverLog") != forksLog);
        QVERIFY(explorer.trigger("copyCommand"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--install vanilla --install fork");

        pick(explorer, "fork");
        EVENTUALLY(explorer.results(farEntity) == QStringList{"Failed"} && explorer.session().canRun());
        EVENTUALLY(explorer.text("serverLog") == forksLog);
        explorer.session().chooseInstalls({"vanilla", "fork"});

        const auto ranOnBoth = [&explorer] {
            return explorer.session().result()->counts() == Counts{1, 1, 0};
        };
        QVERIFY(explorer.run("runFailed") && ranOnBoth());
        QVERIFY(explorer.run("runAgain") && ranOnBoth());
        EVENTUALLY(!explorer.session().sideBySide().isJudging());
        QCOMPARE(explorer.session().parity()->rows.size(), 4);
        QVERIFY(explorer.trigger("watch"));
        QVERIFY(explorer.finishRun([&] { put(sample.path("mods/lanterns/readme.txt"), "new"); }) &&
                ranOnBoth());
    }

    void aRestartIsAsItWasLeft() {
        const SampleCopy sample;
        QString wallClock;
        {
            Explorer explorer;
            QVERIFY(explorer.load(sample.assembly()));
            explorer.session().chooseInstalls({"vanilla", "fork"});
            explorer.find<QLineEdit>("scenarioSearch").setText("every tick");
            QVERIFY(explorer.run("runAll"));
            explorer.select("NearEntityUpdatesEveryTick");
            explorer.find<QTreeView>("scenarioTree")
                .sortByColumn(explorer.session().model.orderColumn(), Qt::DescendingOrder);
            QVERIFY(explorer.trigger("timingPage"));
            wallClock = explorer.text("wallClock");
        }
        const Explorer next;
        next.window->opener().reopen();
        EVENTUALLY(next.text("statusTitle") == "Parity holds");
        QCOMPARE(next.results(farEntity), (QStringList{"Passed", "Failed"}));
        QCOMPARE(next.text("scenarioSearch"), "every tick");
        const auto& tree = next.find<QTreeView>("scenarioTree");
        QCOMPARE(tree.currentIndex().data().toString(), "NearEntityUpdatesEveryTick");
        QCOMPARE(tree.header()->sortIndicatorSection(), next.session().model.orderColumn());
        QVERIFY(next.trigger("timingPage"));
        QVERIFY(!wallClock.isEmpty());
        QCOMPARE(next.text("wallClock"), wallClock);
        const int shown = next.tally().shown;
        QVERIFY(next.run("runAgain"));
        QCOMPARE(next.session().result()->counts().total(), 2 * shown);

        put(sample.path("expectations.txt"), "");
        EVENTUALLY(next.text("statusTitle") == "Parity is broken");
    }

    void anotherConfigurationDuringARunKeepsItsVerdict() {
        const SampleCopy sample;
        Explorer explorer;
        explorer.preferences.change([](Choices& choices) { choices.buildBeforeRun = false; });
        QVERIFY(explorer.load(sample.path("tests/Beekeeping.Tests")));
        explorer.session().chooseInstalls({"vanilla", "fork"});
        connect(&explorer.session(), &Session::runStarted, explorer.window.get(), [&explorer] {
            explorer.preferences.change([](Choices& choices) { choices.configuration = "Release"; });
        });
        QVERIFY(explorer.run("runAll"));
        EVENTUALLY(explorer.session().parity() && explorer.session().isResultCurrent());
        QCOMPARE(explorer.session().workspace().phase(), Workspace::Phase::Ready);
        QVERIFY(explorer.trigger("reload"));
        EVENTUALLY(explorer.text("workspacePlaceholder").contains("has not been built yet"));
    }

    void aVersionIsFetchedCancelledAndSavedForCi() {
        DownloadService service;
        service.offerStalling("1.22.2");
        service.offer("1.22.3");
        const Rig rig("Ordinary");
        Explorer explorer;
        explorer.useInstall("my fork", rig.path("install"));
        QVERIFY(explorer.load(rig.assembly()));
        const auto download = [&explorer](const QString& version) {
            explorer.click("Add a version…");
            explorer.find<QLineEdit>("gameVersion").setText(version);
            return explorer.click("Download");
        };
        QVERIFY(explorer.trigger("manageInstalls") && download("1.22.2"));
        EVENTUALLY(explorer.text("fetchProgress").startsWith("Downloading 1.22.2"));
        QVERIFY(explorer.click("Cancel"));
        EVENTUALLY(explorer.window->findChild<QLineEdit*>("gameVersion") == nullptr);
        QCOMPARE(cacheEntries(), QStringList());
        QVERIFY(download("1.22.3"));
        QVERIFY(explorer.click("OK"));
        QCOMPARE(explorer.preferences->installs.last().folder, cachedInstall("1.22.3").value_or("none"));

        explorer.session().chooseInstalls({"1.22.3", "my fork"});
        QVERIFY(explorer.trigger("saveSetup"));
        const QString file = rig.path("bin/atlas.json");
        EVENTUALLY(explorer.session().workspace().repository().settingsFile == file);
        COMPARE_JSON(
            Json::parse(contents(file).toStdString()),
            Json::parse(
                R"({"suites": ["Ordinary.dll"], "installs": {"1.22.3": {"version": "1.22.3"}, "my-fork": {"path": "../install"}}})"));

        QCOMPARE(explorer.session().installNames(), (QStringList{"1.22.3", "my-fork"}));
        QCOMPARE(explorer.session().workspace().knownInstalls().size(), 2);

        put(file, R"({"installs": {"old": {"version": "1.22.2"}}})");
        EVENTUALLY(explorer.find<QComboBox>("installChoice").findText("old") >= 0);
        pick(explorer, "old");
        EVENTUALLY(explorer.text("statusTitle").startsWith("Downloading 1.22.2"));
        QVERIFY(explorer.trigger("stop"));
        VERIFY_CONTAINS(explorer.text("workspacePlaceholder"), "cancelled");
        QCOMPARE(cachedVersions(), QStringList{"1.22.3"});
    }
};

ATLAS_TEST(InstallsTest)
#include "installs_test.moc"
