#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#ifndef Q_OS_WIN
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace atlas;
using namespace atlas::test;

class WriteFailureTest : public QObject {
    Q_OBJECT

    enum class Fault { FullDisk, ReadOnlyFile, ReadOnlyFolder };

    static void inflict([[maybe_unused]] QProcess& process, [[maybe_unused]] Fault fault) {
#ifndef Q_OS_WIN
        process.setChildProcessModifier([fault] {
            constexpr uid_t nobody = 65534;
            const rlimit fewBytes{50, 50};
            // Permissions do not hold root back.
            const bool done = fault == Fault::FullDisk ? setrlimit(RLIMIT_FSIZE, &fewBytes) == 0
                                                       : geteuid() != 0 || setuid(nobody) == 0;
            if (!done)
                _exit(99);
        });
#endif
    }

private slots:
    void leavesTheOldFileIntact_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("target");
        QTest::newRow("diff") << "diff a.trx a.trx --markdown out/file"
                              << "out/file";
        QTest::newRow("merge") << "merge a.trx --out out/file"
                               << "out/file";
        QTest::newRow("junit") << "merge a.trx --out /dev/null --junit out/file"
                               << "out/file";
        QTest::newRow("add") << "history add out a=a.trx --id 1"
                             << "out/runs/stable/run-1.json";
        QTest::newRow("import") << "history import out runs.json"
                                << "out/runs/stable/run-1.json";
        QTest::newRow("site") << "history site store --out out/file"
                              << "out/file";
    }

    void leavesTheOldFileIntact() {
        SKIP_ON_WINDOWS("The faults are made with POSIX calls.");
        QFETCH(QString, command);
        QFETCH(QString, target);
        // Where another user can reach the program and its files, as they may not in the build tree.
        const QTemporaryDir home("/tmp/atlas-test-XXXXXX");
        QVERIFY(QFile::copy(buildPath("bin/atlas"), home.filePath("atlas")));
        QVERIFY(QFile::copy(ReportFolder().trx("a.trx", reportOf("A:p")), home.filePath("a.trx")));
        const QString runs =
            put(home.filePath("runs.json"),
                R"({"runs": [{"run_id": "1", "date": "2026-01-01", "parity": true, "scenarios": {}}]})");
        QCOMPARE(runAtlas({"history", "import", home.filePath("store"), runs}).exitCode, 0);
        const QString file = put(home.filePath(target), "old");
        const QDir parent = QFileInfo(file).dir();

        for (const Fault fault : {Fault::FullDisk, Fault::ReadOnlyFile, Fault::ReadOnlyFolder}) {
            QCOMPARE(runProgram("chmod", {"-R", "a+rwx", home.path()}).exitCode, 0);
            if (fault != Fault::FullDisk)
                runProgram("chmod", {"a-w", fault == Fault::ReadOnlyFile ? file : parent.path()});
            QProcess process;
            process.setWorkingDirectory(home.path());
            inflict(process, fault);
            startProgram(process, home.filePath("atlas"), command.split(' '));
            const Finished run = finishProgram(process);
            runProgram("chmod", {"-R", "u+w", home.path()});
            VERIFY_CONTAINS(run.err, "atlas: cannot write '");
            VERIFY_CONTAINS(run.err, target + "': ");
            VERIFY_CONTAINS(run.err, fault == Fault::FullDisk       ? "File too large"
                                     : fault == Fault::ReadOnlyFile ? "not writable"
                                                                    : "Permission denied");
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(contents(file), "old");
            QCOMPARE(parent.entryList(QDir::Files | QDir::Hidden).size(), 1);
        }
    }
};

ATLAS_TEST(WriteFailureTest)
#include "write_failure_test.moc"
