#include "tests/gui/explorer.h"
#include "tests/support/rig.h"

#include <QDir>
#include <QMimeData>

using namespace atlas;
using namespace atlas::gui;
using namespace atlas::test;

/// Suites that crash, hang and grow rows, and files that are no suites.
class TroubleTest : public QObject {
    Q_OBJECT

    QString copyOf(const QString& name) {
        qputenv("WITNESS", rig_.emplace(name).path("witness").toLocal8Bit());
        return rig_->assembly();
    }

    QStringList privateCopies() const {
        return QDir(rig_->path("")).entryList({".atlas-*"}, QDir::AllEntries | QDir::Hidden);
    }

    std::optional<Rig> rig_;

private slots:
    void init() { forgetEverything(); }

    void crashesRetriesAndRunnerErrors() {
        Explorer explorer;
        QVERIFY(explorer.load(copyOf("Hostile")));
        explorer.select("ExitsWithZero");
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(explorer.state("ExitsWithZero.A_Before"), State::Passed);
        QCOMPARE(explorer.state("ExitsWithZero.B_During"), State::Crashed);
        QCOMPARE(explorer.state("ExitsWithZero.C_After"), State::CutOff);
        explorer.select("(worker crashed)");
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(explorer.session().result()->counts().total(), 4);
        QCOMPARE(explorer.node("ExitsWithZero")->children.size(), 4);

        explorer.select("BadCleanup");
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(explorer.state("BadCleanup"), State::Failed);
        QCOMPARE(explorer.text("statusTitle"), "The run failed");

        explorer.preferences.change([](Choices& choices) { choices.crashRetries = 1; });
        explorer.select("B_Crashes");
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(explorer.state("CrashesOnce"), State::Passed);
        VERIFY_CONTAINS(explorer.notice("run"), "CrashesOnce crashed");
    }

    void stopKeepsResultsAndClosingAsks() {
        {
            Explorer explorer;
            QVERIFY(explorer.load(copyOf("Hostile")));
            explorer.select("Hangs");
            QVERIFY(explorer.trigger("runSelected"));
            EVENTUALLY(explorer.state("Hangs.B_During") == State::Running);
            QVERIFY(explorer.finishRun([&] {
                QTest::keyClick(explorer.window.get(), Qt::Key_F5, Qt::ShiftModifier);
                QCOMPARE(explorer.find<QAction>("stop").iconText(), "Force stop");
                explorer.trigger("stop");
            }));
            QCOMPARE(explorer.text("statusTitle"), "Run stopped");
            QCOMPARE(explorer.state("Hangs.A_Before"), State::Passed);
            QCOMPARE(explorer.state("Hangs.B_During"), State::CutOff);
            QCOMPARE(explorer.state("Hangs.C_After"), State::Idle);

            QVERIFY(explorer.trigger("runAgain"));
            EVENTUALLY(explorer.state("Hangs.B_During") == State::Running);
            QVERIFY(!rig_->survivors().isEmpty() && !privateCopies().isEmpty());
            QVERIFY(!explorer.window->close());
            QVERIFY(explorer.click("Cancel"));
            QVERIFY(explorer.session().isRunning());
            QVERIFY(!explorer.window->close());
            QVERIFY(explorer.click("Stop and quit"));
            EVENTUALLY(!explorer.window->isVisible());
        }
        QCOMPARE(rig_->survivors(), QStringList());
        QCOMPARE(privateCopies(), QStringList());
    }

    void timeoutAndDebugger() {
        Explorer explorer;
        QVERIFY(explorer.load(copyOf("Hostile")));
        explorer.select("Hangs");
        // On a busy machine a short time runs out before the scenario has begun to hang.
        for (int seconds = 1; explorer.state("Hangs.B_During") != State::Crashed; seconds *= 2) {
            QVERIFY(seconds < 100);
            explorer.preferences.change([seconds](Choices& choices) { choices.timeoutSeconds = seconds; });
            QVERIFY(explorer.run("runSelected"));
        }
        QCOMPARE(explorer.state("Hangs.A_Before"), State::Passed);
        QCOMPARE(explorer.state("(worker timed out)"), State::Crashed);
        const Counts before = explorer.tally().counts();

        QVERIFY(explorer.trigger("debug"));
        EVENTUALLY(explorer.notice("debugger").contains(QRegularExpression("process [1-9]")));
        QVERIFY(explorer.run("stop"));
        QVERIFY(explorer.notice("debugger").isEmpty());
        QVERIFY(explorer.tally().counts() == before);
        QCOMPARE(explorer.state("(worker timed out)"), State::Crashed);
    }

    void rowsAppearAndUntilFailureRepeats() {
        Explorer explorer;
        QVERIFY(explorer.load(copyOf("Ordinary")));
        explorer.select("Rows.Grows");
        QVERIFY(explorer.run("runUntilFailure"));
        QCOMPARE(explorer.session().progress().round(), 1);
        const size_t rows = explorer.node("Rows.Grows")->children.size();
        QVERIFY(rows > 1);
        explorer.select(explorer.node("Rows.Grows")->children.back()->name);
        QVERIFY(explorer.run("runSelected"));
        QCOMPARE(explorer.node("Rows.Grows")->children.size(), rows);
        QCOMPARE(explorer.tally().counts().total(), rows);

        explorer.select("Hen");
        QVERIFY(explorer.trigger("runUntilFailure"));
        EVENTUALLY(explorer.session().progress().round() >= 3);
        QVERIFY(explorer.run("stop"));
        QCOMPARE(explorer.session().earlierRuns().size(), 3); // However many rounds the last one had.
        QCOMPARE(explorer.state("Hen"), State::Passed);
    }

    void aDroppedFileThatIsNoSuiteIsExplained() {
        const QTemporaryDir folder;
        Explorer explorer;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(put(folder.filePath("notes.dll"), "not an assembly"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(explorer.window.get(), &enter);
        QApplication::sendEvent(explorer.window.get(), &drop);
        EVENTUALLY(explorer.text("workspacePlaceholder").contains("notes.dll could not be loaded"));
        QVERIFY(!explorer.find<QAction>("runAll").isEnabled());
        QVERIFY(explorer.trigger("close"));
        EVENTUALLY(explorer.window->findChild<QTreeView*>("recentFiles") != nullptr);
        VERIFY_CONTAINS(rowsOf(explorer.find<QTreeView>("recentFiles")).join('\n'), "notes.dll");
    }

    void theProgramNeedsNoDisplayUnlessItShowsAWindow() {
        const QString program = buildPath("bin/atlas-explorer");
        const Environment none{{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}, {"QT_QPA_PLATFORM", {}}};
        QCOMPARE(runProgram(program, {"--headless", "--help"}, none).out, runAtlas({"--help"}).out);
        QCOMPARE(runProgram(program, {"--version"}, none).out, runAtlas({"--version"}).out);
        VERIFY_CONTAINS(runProgram(program, {"--help"}, none).out, "--sample");
#ifdef Q_OS_LINUX
        const Finished refused = runProgram(program, {}, none);
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.err, "--headless");

        QProcess window;
        startProgram(window, program, {copyOf("Ordinary")}, {{"QT_QPA_PLATFORM", "offscreen"}});
        EVENTUALLY(!privateCopies().isEmpty());
        window.terminate();
        QCOMPARE(finishProgram(window).exitCode, 143);
        QCOMPARE(privateCopies(), QStringList());
        QCOMPARE(rig_->survivors(), QStringList());
#endif
    }
};

ATLAS_TEST(TroubleTest)
#include "trouble_test.moc"
