#include "core/process/cores.h"
#include "core/process/memory.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QThread>

using namespace atlas;
using namespace atlas::test;

/// The files of /proc and /sys are made up, in the kernel's formats.
class MachineTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> root_;

    void write(const QString& path, const QByteArray& text) const { put(root_->filePath(path), text + '\n'); }
    int cores() const { return usableCores(root_->path()); }
    qint64 memory() const { return availableMemory(root_->path()).value_or(-1); }

    void mountVersion2() const {
        write("proc/self/cgroup", "0::/ci.slice/job:7");
        write("proc/self/mountinfo",
              "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
              "35 24 0:30 / /my\\040groups rw shared:9 - cgroup2 cgroup2 rw,nsdelegate");
    }

    /// As in a container, whose own group is the top of each mount.
    void mountVersion1() const {
        write("proc/self/cgroup",
              "5:cpuset:/other\n4:memory:/docker/c1/job\n2:cpu,cpuacct:/docker/c1/job\n0::/");
        write("proc/self/mountinfo",
              "37 36 0:33 /docker/c1 /cg/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n"
              "38 36 0:34 /docker/c1 /cg/memory ro - cgroup cgroup rw,memory\n"
              "39 36 0:33 /docker/c2 /cg/theirs ro - cgroup cgroup rw,cpu,cpuacct");
    }

private slots:
    void init() {
        SKIP_ON_WINDOWS("Control groups are Linux's, and their names are not valid there.");
        root_.emplace();
    }

    void theTightestQuotaLimitsTheCores() {
        const int all = QThread::idealThreadCount();
        if (all < 2)
            QSKIP("No quota gives less than one core.");
        QCOMPARE(cores(), all);
        mountVersion2();
        write("my groups/ci.slice/job:7/cpu.max", "max 100000");
        write("my groups/ci.slice/other/cpu.max", "1000 100000");
        QCOMPARE(cores(), all);
        write("my groups/ci.slice/job:7/cpu.max", "50000 100000");
        QCOMPARE(cores(), 1);
        write("my groups/ci.slice/job:7/cpu.max", "150000 100000");
        QCOMPARE(cores(), 2);
        write("my groups/ci.slice/cpu.max", "100000 100000");
        QCOMPARE(cores(), 1);

        mountVersion1();
        for (const QString group : {"cg/cpu,cpuacct", "cg/cpu,cpuacct/job", "cg/theirs"}) {
            write(group + "/cpu.cfs_quota_us", group == "cg/theirs" ? "1000" : "-1");
            write(group + "/cpu.cfs_period_us", "100000");
        }
        QCOMPARE(cores(), all);
        for (const QString group : {"cg/cpu,cpuacct", "cg/cpu,cpuacct/job"}) {
            write(group + "/cpu.cfs_quota_us", "100000");
            QCOMPARE(cores(), 1);
            write(group + "/cpu.cfs_quota_us", "-1");
        }
    }

    void thisMachineHasMemoryLeft() { QVERIFY(availableMemory().value_or(0) > 1 << 20); }

#ifdef Q_OS_LINUX
    void theTightestGroupLimitsMemory() {
        QCOMPARE(memory(), -1);
        write("proc/meminfo", "MemTotal:       9000 kB\nMemFree:         100 kB\nMemAvailable:   8000 kB");
        mountVersion2();
        write("my groups/ci.slice/job:7/memory.max", "max");
        write("my groups/ci.slice/job:7/memory.current", "3000");
        write("my groups/ci.slice/job:7/memory.stat",
              "file 2500\nshmem 1000\ninactive_file 1000\nactive_file 500");
        QCOMPARE(memory(), 8000 * 1024);
        write("my groups/ci.slice/job:7/memory.max", "5000");
        QCOMPARE(memory(), 3500);
        write("my groups/ci.slice/job:7/memory.high", "4000");
        QCOMPARE(memory(), 2500);
        write("my groups/ci.slice/memory.max", "9000");
        write("my groups/ci.slice/memory.current", "8000");
        QCOMPARE(memory(), 1000);
        write("my groups/ci.slice/memory.current", "9500");
        QCOMPARE(memory(), 0);

        mountVersion1();
        write("cg/memory/job/memory.limit_in_bytes", "9223372036854771712");
        QCOMPARE(memory(), 8000 * 1024);
        write("cg/memory/memory.limit_in_bytes", "5000");
        write("cg/memory/memory.usage_in_bytes", "3000");
        write("cg/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 700\ntotal_active_file 300");
        QCOMPARE(memory(), 3000);
    }
#endif
};

ATLAS_TEST(MachineTest)
#include "machine_test.moc"
