#include "core/process/process_tree.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;

class ProcessTreeTest : public QObject {
    Q_OBJECT
    static constexpr qint64 megabyte = 1 << 20;
    static constexpr auto fill200Megabytes = "dd if=/dev/zero of=/dev/null bs=209715200 count=1 2>/dev/null";

    struct Script {
        explicit Script(const QString& text) {
            connect(&tree, &ProcessTree::printed, [this](const QByteArray& bytes) { printed += bytes; });
            connect(&tree, &ProcessTree::ended, [this](const ProcessEnd& how) { end = how; });
            tree.start({.program = "bash", .arguments = {"-c", text}});
        }
        ProcessEnd wait() const {
            std::ignore = QTest::qWaitFor([this] { return end.has_value(); }, 60'000);
            return end.value_or(ProcessEnd{.description = "no end"});
        }

        QByteArray printed;
        std::optional<ProcessEnd> end;
        ProcessTree tree;
    };

    static bool isRunning(const QString& id) {
        const QString state = runProgram("ps", {"-o", "stat=", "-p", id}).out.trimmed();
        return !state.isEmpty() && !state.startsWith('Z');
    }

private slots:
    void childrenEndWhenTheGuardIsKilled() {
        const Script script("sleep 100 & echo $!; kill -KILL $PPID; wait");
        QCOMPARE(script.wait().description, "signal 9 (SIGKILL)");
        const QString child = script.printed.trimmed();
        QVERIFY(child.toInt() > 0);
        QTRY_VERIFY(!isRunning(child));
    }

    void peakMemoryIsTheProgramsOwn() {
        const QByteArray ours(300 * megabyte, 'x');
        const qint64 large = Script(fill200Megabytes).wait().peakMemory;
        QVERIFY2(large > 200 * megabyte && large < 250 * megabyte, QByteArray::number(large));
        const ProcessEnd small = Script("printf %032d 9; printf %032d 9 >&2").wait();
        QVERIFY(small.succeeded);
        QVERIFY2(small.peakMemory > 0 && small.peakMemory < 50 * megabyte,
                 QByteArray::number(small.peakMemory));
    }

    void aKilledProgramHasAPeakToo() {
        Script script(QString(fill200Megabytes) + "; echo filled; sleep 100");
        QTRY_COMPARE_WITH_TIMEOUT(script.printed, "filled\n", 60'000);
        script.tree.kill();
        QVERIFY(script.wait().peakMemory > 200 * megabyte);
    }
};

ATLAS_TEST(ProcessTreeTest)
#include "process_tree_posix_test.moc"
