#include "tests/gui/explorer.h"
#include "tests/support/sample_copy.h"

#include <QComboBox>

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// Installs, projects, and the loop of editing, building and running.
class EditingTest : public QObject {
    Q_OBJECT
private slots:
    void init() { forgetEverything(); }

    void installsAreSeededAndChecked() {
        const SampleCopy sample;
        qputenv("VINTAGE_STORY", sample.install("vanilla").toLocal8Bit());
        Explorer explorer;
        qunsetenv("VINTAGE_STORY");
        QCOMPARE(explorer.find<QComboBox>("installChoice").currentText(), "vanilla");
        QVERIFY(explorer.trigger("manageInstalls"));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        QVERIFY(explorer.click("Add…") && explorer.chooseFile(sample.path("mods")));
        VERIFY_CONTAINS(explorer.text("installProblem"), "VintagestoryLib.dll");
        QVERIFY(explorer.click("Add…") && explorer.chooseFile(sample.install("fork")));
        QVERIFY(explorer.click("OK"));
        QCOMPARE(explorer.preferences->installs.size(), 2);
        QTest::keyClick(&explorer.find<QComboBox>("installChoice"), Qt::Key_Down);
        QCOMPARE(explorer.preferences->install().folder, sample.install("fork"));

        QVERIFY(explorer.trigger("settings"));
        QCOMPARE(unnamedControls(*explorer.window), QStringList());
        explorer.find<QComboBox>("theme").setCurrentText("Dark");
        QVERIFY(explorer.click("OK"));
        QVERIFY(QApplication::palette().base().color().lightness() < 60);
        explorer.preferences.change([](Choices& choices) { choices.theme = Theme::System; });
        QVERIFY(QApplication::palette().base().color().lightness() > 200);
    }

    void aChangedModMakesResultsStaleAndWatchReruns() {
        const SampleCopy sample;
        Explorer explorer;
        explorer.useInstall("fork", sample.install("fork"));
        const QByteArray api = contents(sample.output("VintagestoryAPI.dll"));
        QVERIFY(explorer.load(sample.assembly()));
        auto& tree = explorer.find<QTreeView>("scenarioTree");
        const auto firstClass = [&tree] { return tree.model()->index(0, 0, tree.model()->index(0, 0)); };
        tree.collapse(firstClass());
        explorer.select("UsesTheRequestedSeed");
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(contents(sample.output("VintagestoryAPI.dll")), api);

        put(sample.path("mods/lanterns/readme.txt"), "new");
        EVENTUALLY(explorer.tally().stale == 1);
        VERIFY_CONTAINS(rowsOf(tree).join('\n'), "UsesTheRequestedSeed | Passed, stale");
        QCOMPARE(tree.currentIndex().data().toString(), "UsesTheRequestedSeed");
        QVERIFY(!tree.isExpanded(firstClass()) && tree.isExpanded(firstClass().siblingAtRow(1)));

        QVERIFY(explorer.trigger("watch"));
        QVERIFY(explorer.finishRun([&] { QFile::remove(sample.path("fixtures/village.vcdbs")); }));
        QCOMPARE(explorer.tally().stale, 0);
        QCOMPARE(explorer.session().result()->counts().total(), 1);
        VERIFY_CONTAINS(explorer.notice("setup"), "village.vcdbs");
        QVERIFY(explorer.click("Show the setup"));
        VERIFY_CONTAINS(explorer.text("setupProblems"), "VillageScenarios");
    }

    void aSolutionIsBuiltAndItsErrorsLeadToTheSource() {
        const SampleCopy sample;
        QVERIFY(QDir(sample.path("suite/bin")).removeRecursively());
        const QString solution =
            put(sample.path("All.slnx"),
                R"(<Solution><Project Path="suite\Sample.Scenarios.csproj"/></Solution>)");
        const QString source = put(sample.path("suite/Added.cs"), "public class Added {\n oops\n}");
        Explorer explorer;
        explorer.useInstall("vanilla", sample.install("vanilla"));
        explorer.window->openPaths({solution});
        EVENTUALLY(!explorer.text("workspacePlaceholder").contains("Loading"));
        VERIFY_CONTAINS(explorer.text("workspacePlaceholder"), "has not been built yet");
        QVERIFY(explorer.trigger("build"));
        EVENTUALLY(explorer.notice("build").contains("Added.cs("));
        EVENTUALLY(explorer.text("buildOutput").contains("error CS"));

        put(source, "public class Added {\n[Fact] public void Fails() {\n int x = 1;\n Assert.True(x == 2, "
                    "\"<b>bold</b>\"); } }");
        explorer.find<QLineEdit>("scenarioSearch").setText("Added");
        QVERIFY(explorer.trigger("build"));
        EVENTUALLY(explorer.node("Added.Fails") != nullptr);
        explorer.preferences.change([](Choices& choices) { choices.buildBeforeRun = false; });
        QVERIFY(explorer.run("runAll"));
        EVENTUALLY(explorer.text("details").contains("<b>bold</b>"));
#ifdef Q_OS_UNIX
        explorer.preferences.change(
            [](Choices& choices) { choices.editorCommand = "touch {file}.at{line}"; });
        QTest::keyClick(explorer.window.get(), Qt::Key_F12);
        EVENTUALLY(QFile::remove(source + ".at4"));
        auto& details = explorer.find<QPlainTextEdit>("details");
        QVERIFY(details.find("Added.cs"));
        details.moveCursor(QTextCursor::Left);
        QTest::mouseClick(details.viewport(), Qt::LeftButton, {}, details.cursorRect().center());
        EVENTUALLY(QFileInfo::exists(source + ".at4"));
#endif
        explorer.preferences.change([](Choices& choices) { choices.buildBeforeRun = choices.watch = true; });
        QVERIFY(explorer.run("runAll")); // Long enough for the watch to have had its first look.
        QVERIFY(
            explorer.finishRun([&] { put(source, "public class Added { [Fact] public void Fails() {} }"); }));
        QCOMPARE(explorer.text("statusTitle"), "Run passed");
        put(source, "no C#");
        EVENTUALLY(!explorer.notice("build").isEmpty());
        QCOMPARE(explorer.text("statusTitle"), "The build failed");
    }

    void aFolderOpensAllItsSuitesInOneTree() {
        const QTemporaryDir root;
        const auto project = [&root](const QString& name, const QByteArray& properties,
                                     const QByteArray& items, const QByteArray& source) {
            put(root.filePath(name + '/' + name + ".csproj"),
                "<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup><NuGetAudit>false</NuGetAudit>" +
                    properties + "</PropertyGroup><ItemGroup>" + items + "</ItemGroup></Project>");
            return put(root.filePath(name + "/Code.cs"), source);
        };
        const QByteArray here = "<TargetFramework>net10.0</TargetFramework>";
        const QByteArray xunit = "<PackageReference Include='xunit' Version='2.9.3'/>";
        const QString helper =
            project("Helper", here, xunit, "public class Helper { public static int Two() => 2; }");
        const QByteArray runnable = "<EnableDynamicLoading>true</EnableDynamicLoading>";
        project(
            "A", runnable + here, xunit + "<ProjectReference Include='../Helper/Helper.csproj'/>",
            "public class Same { [Xunit.Fact] public void Adds() => Xunit.Assert.Equal(2, Helper.Two()); }");
        project("B",
                runnable + (QSysInfo::productType() == "windows"
                                ? here
                                : "<TargetFrameworks>net10.0-windows;net10.0</TargetFrameworks>"),
                xunit,
                "public class Same { [Xunit.Fact] public void Adds() => Xunit.Assert.Fail(\"in B\"); }");
        put(root.filePath("All.slnx"),
            "<Solution><Project Path='A/A.csproj'/><Project Path='B/B.csproj'/><Project "
            "Path='Helper/Helper.csproj'/></Solution>");

        Explorer explorer;
        QVERIFY(explorer.load(root.path()));
        QVERIFY(explorer.run("runAll"));
        const ScenarioModel& model = explorer.session().model;
        QCOMPARE(model.tree().suites.size(), 2);
        VERIFY_CONTAINS(model.tree().suites[1].assembly(), "/B/bin/Debug/net10.0/B.dll");
        QCOMPARE(explorer.state("A.dll"), State::Passed);
        QCOMPARE(explorer.state("B.dll"), State::Failed);
        QCOMPARE(explorer.text("statusTitle"), "The run failed");
        QCOMPARE(explorer.session().earlierRuns().size(), 1);

        // This builds again, and runs only one of the two namesakes.
        QVERIFY(explorer.run("runFailed"));
        QCOMPARE(explorer.session().result()->counts().total(), 1);
        QCOMPARE(explorer.tally().stale, 0);

        const QByteArray built = contents(helper);
        put(helper, "public class Helper { public static int Two() => 3; }");
        EVENTUALLY(explorer.results("A.dll") == QStringList{"1 passed"} &&
                   explorer.node("A.dll")->tally.isStale());
        QVERIFY(!explorer.node("B.dll")->tally.isStale());
        EVENTUALLY(explorer.text("statusText").contains("the source is newer than the build"));
        put(helper, built);
        EVENTUALLY(explorer.tally().stale == 0);
    }
};

ATLAS_TEST(EditingTest)
#include "editing_test.moc"
