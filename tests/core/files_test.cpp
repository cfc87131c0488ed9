#include "core/base/files.h"
#include "core/base/json.h"
#include "core/fixture/fixture.h"
#include "core/run/artifacts.h"
#include "core/select/class_costs.h"
#include "tests/support/registry.h"
#include "tests/support/snapshot.h"

#ifndef Q_OS_WIN
#include "tests/support/disk_faults.h"
#endif

using namespace atlas;
using namespace atlas::test;

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void jsonNestingIsLimited() {
        const QTemporaryDir folder;
        const auto read = [&folder](const QByteArray& text) {
            return readJsonFile(put(folder.filePath("a.json"), text));
        };
        VERIFY_OK(read(QByteArray(100, '[') + "\"\\\"" + QByteArray(500, '[') + '"' + QByteArray(100, ']')));
        VERIFY_CONTAINS(read(QByteArray(101, '[') + QByteArray(101, ']')).error().message,
                        "limit of 100 levels");
        VERIFY_CONTAINS(read(QByteArray(1 << 22, '[')).error().message, "limit of 100 levels");
        VERIFY_CONTAINS(read("{\"a\": ").error().message, "is not valid JSON: parse error at line 1");
    }

    void removingAFolderSparesWhatItLinksTo() {
        const QTemporaryDir root;
        const QString precious = put(root.filePath("mods/precious"), "data");
        QVERIFY(QFile::setPermissions(put(root.filePath("scratch/deep/.read-only"), "x"), QFile::ReadOwner));
#ifdef Q_OS_WIN
        runProgram("cmd", {"/c", "mklink", "/J", QDir::toNativeSeparators(root.filePath("scratch/link")),
                           QDir::toNativeSeparators(root.filePath("mods"))});
#else
        QVERIFY(QFile::link(root.filePath("mods"), root.filePath("scratch/link")));
#endif
        const bool linked = QFileInfo::exists(root.filePath("scratch/link/precious"));
        QVERIFY(removeFolder(root.filePath("scratch")));
        QCOMPARE(QDir(root.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"mods"});
        if (!linked)
            QSKIP("This file system has no links to folders.");
        QCOMPARE(contents(precious), "data");
    }

#ifndef Q_OS_WIN
    void aFullDiskLeavesARunsOldFilesAlone() {
        const QTemporaryDir folder;
        const QByteArray large(1 << 17, 'x');
        const Fixture fixture;
        const RunPlan plan = fixture.plan({});
        put(plan.saveCopy, large);
        const auto runOf = [](const ClassEnd& end) {
            RunState run;
            const AttemptId id{.className = "A"};
            for (const RunEvent& event :
                 std::vector<RunEvent>{RunStarted{.targets = {{}},
                 .classes =
                                                  { { id,
                                                      { 0 } } }},
                                       TestFinished{id,
                                                    { 0,
                                                      Origin::Scenario,
                                                      {.outcome = Outcome::Passed } }},
                                       ClassFinished{id, end}, RunFinished {}})
                run.apply(event);
            return run;
        };
        const RunState green = runOf({});
        const RunState red = runOf({.death = WorkerDeath(), .serverLogs = {
                                        put(folder.filePath("server-main.log"), large)
                                    }});
        put(folder.filePath("world.vcdbs"), "old");
        put(folder.filePath("logs/A/server-main.log"), "old");
        const ClassTimes times{{ "A", std::chrono::seconds(1) }};
        rememberCosts("suite.dll", {times});
        const QStringList before = snapshotOf(folder.path());

        std::vector<Status> outcomes;
        {
            const auto fault = fillTheDisk();
            outcomes = {fixture.write(green, folder.filePath("world.vcdbs")),
                        collectArtifacts(red, folder.filePath("logs"))};
            rememberCosts("suite.dll", {ClassTimes { { "B", std::chrono::seconds(2) } }});
        }
        for (const Status& outcome : outcomes) {
            QVERIFY(!outcome && outcome.error().kind == Error::Kind::Output);
            VERIFY_CONTAINS(outcome.error().message, "File too large");
        }
        QCOMPARE(snapshotOf(folder.path()), before);
        QCOMPARE(rememberedCosts("suite.dll").times, times);
    }
#endif
};

ATLAS_TEST(FilesTest)
#include "files_test.moc"
