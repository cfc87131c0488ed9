#include "core/base/files.h"
#include "tests/support/disk_faults.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class WriteThroughTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> root_;

    QString path(const QString& name) const { return root_->filePath(name); }

    /// Runs shell commands in which `summarize FILE` writes a diff's Markdown.
    Finished shell(const QString& commands) const {
        put(path("a.trx"),
            "<TestRun xmlns='http://microsoft.com/schemas/VisualStudio/TeamTest/2010'><Results>"
            "<UnitTestResult testName='A' outcome='Passed' /></Results></TestRun>");
        const QString prelude = R"(cd "$1"; summarize() { "$0" diff a.trx a.trx --markdown "$1"; }; )";
        return runProgram("bash", {"-c", prelude + commands, buildPath("bin/atlas"), root_->path()});
    }

private slots:
    void init() { root_.emplace(); }

    void aLogKeepsItsLines_data() {
        QTest::addColumn<QString>("commands");
        const QString around = "{ echo before >&%1; summarize %2; echo after >&%1; } %1%3 log";
        QTest::newRow("appended") << around.arg("1", "/dev/stdout", ">>");
        QTest::newRow("redirected") << around.arg("1", "/dev/stdout", ">");
        QTest::newRow("piped") << "{ echo before; summarize /dev/stdout; echo after; } | cat > log";
        QTest::newRow("stderr") << around.arg("2", "/dev/stderr", ">");
        QTest::newRow("numbered") << around.arg("7", "/dev/fd/7", ">");
        QTest::newRow("linked") << "ln -s /dev/stdout one; ln -s one two; " + around.arg("1", "two", ">");
#ifdef Q_OS_LINUX
        QTest::newRow("proc") << around.arg("7", "/proc/self/fd/7", ">");
        QTest::newRow("the shell's") << around.arg("7", "/proc/$$/fd/7", ">>");
#endif
        QTest::newRow("step summary")
            << "export GITHUB_STEP_SUMMARY=$PWD/log; printf before > log; summarize ./log; echo after >> log";
    }

    void aLogKeepsItsLines() {
        QFETCH(const QString, commands);
        QCOMPARE(shell("summarize alone").exitCode, 0);
        QVERIFY(!contents(path("alone")).isEmpty());
        const Finished run = shell(commands);
        QCOMPARE(run.err, "");
        const QString log = contents(path("log"));
        QVERIFY2(log.startsWith("before\n") && log.endsWith(contents(path("alone")) + "after\n"),
                 qPrintable(log));
    }

    void aDescriptorThatIsNotForWritingIsAnError() {
        put(path("input"), "mine");
        for (const char* commands : {"summarize /dev/stdin < input", "summarize /dev/fd/9 9>&-"}) {
            const Finished run = shell(commands);
            QVERIFY(run.exitCode > 0);
            VERIFY_CONTAINS(run.err, "cannot write '/dev/");
        }
        QFile ours(path("input"));
        QVERIFY(ours.open(QIODevice::ReadWrite));
        QVERIFY(!writeFile(QString("/dev/fd/%1").arg(ours.handle()), "report"));
        QCOMPARE(contents(path("input")), "mine");
    }

    void aFullDiskLeavesTheStepSummaryAsItWas() {
        qputenv("GITHUB_STEP_SUMMARY", put(path("summary"), "before\n").toLocal8Bit());
        auto fault = fillTheDisk();
        const Status written = writeFile(path("summary"), QByteArray(100, 'x'));
        fault.reset();
        qunsetenv("GITHUB_STEP_SUMMARY");
        QVERIFY(!written);
        VERIFY_CONTAINS(written.error().message, "File too large");
        QCOMPARE(contents(path("summary")), "before\n");
    }

    void anyOtherFileIsReplacedAndKeepsItsModeAndLinks() {
        QVERIFY(QFile::setPermissions(put(path("real"), "old"),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto mode = QFile::permissions(path("real"));
        QVERIFY(QFile::link("real", path("link")));
        VERIFY_OK(writeFile(path("link"), "new"));
        QCOMPARE(contents(path("real")), "new");
        QCOMPARE(QFile::permissions(path("real")), mode);
        QVERIFY(isLink(path("link")));
    }

    void removingALinkSparesItsTarget() {
        const QString mine = put(path("mine/folder/file"), "mine");
        for (const char* name : {"link", "link/", "link/."}) {
            QVERIFY(QFile::link("mine", path("link")));
            QVERIFY(removeFolder(path(name)));
            QCOMPARE(contents(mine), "mine");
        }
    }
};

ATLAS_TEST(WriteThroughTest)
#include "write_through_posix_test.moc"
