#include "core/trx/trx_reader.h"
#include "core/trx/trx_writer.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

class ScheduleTest : public QObject {
    Q_OBJECT

    struct Span {
        QString name;
        qint64 start;
        qint64 end;
        QString process;
        QString temp;
    };
    static std::vector<Span> spansOf(const Rig& rig) {
        std::vector<Span> spans;
        for (const QFileInfo& file : QDir(rig.path("witness")).entryInfoList({"*.span"})) {
            const QString text = contents(file.filePath());
            const QStringList words = text.split(' ');
            spans.push_back(
                {words[0], words[1].toLongLong(), words[2].toLongLong(), words[3], text.section(' ', 4)});
        }
        return spans;
    }
    static QString firstClass(const Finished& run) {
        return QRegularExpression(R"(\[(\w+)\] class finished)").match(run.out).captured(1);
    }

private slots:
    void longestFirst() {
        const Rig rig("Scheduled");
        const QStringList free{"--filter", "Free", "--parallel", "1"};
        QCOMPARE(firstClass(rig.run(free + QStringList{"--trx", rig.path("times.trx")})), "FreeMany");
        QCOMPARE(firstClass(rig.run(free)), "FreeSlow");

        for (QDirIterator cache(rig.path("cache"), QDir::Files, QDirIterator::Subdirectories);
             cache.hasNext();)
            put(cache.next(), "{\"Scheduled.FreeSlow\": [");
        const Finished damaged = rig.run(free);
        QCOMPARE(firstClass(damaged), "FreeMany");
        QCOMPARE(damaged.exitCode, 0);

        QVERIFY(QDir(rig.path("cache")).removeRecursively());
        QCOMPARE(firstClass(rig.run(free + QStringList{"--timings", rig.path("times.trx")})), "FreeSlow");
    }

    void collectionsAreKeptApart() {
        const Rig rig("Scheduled");
        const Finished run = rig.run({"--where", "FullyQualifiedName!~Twin", "--parallel", "3"});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "collection 'probe' is defined with DisableParallelization");
        const std::vector<Span> spans = spansOf(rig);
        QCOMPARE(spans.size(), 8);
        bool anyOverlap = false;
        for (const Span& a : spans) {
            int liveAtStart = 0;
            for (const Span& b : spans) {
                liveAtStart += b.start <= a.start && a.start < b.end ? 1 : 0;
                QCOMPARE(a.process == b.process, a.name == b.name);
                QCOMPARE(a.temp == b.temp, a.name == b.name);
                if (a.name == b.name || a.end <= b.start || b.end <= a.start)
                    continue;
                anyOverlap = true;
                QVERIFY2(a.name != "Probe" && !(a.name.startsWith("Port") && b.name.startsWith("Port")),
                         qPrintable(a.name + b.name));
            }
            QVERIFY(liveAtStart <= 3);
        }
        QVERIFY(anyOverlap);
        VERIFY_CONTAINS(rig.run({"--filter", "Port", "--parallel", "2"}).err,
                        "collection 'port' run one at a time");
    }

    void collectionsCanBeIgnored() {
        const Finished run =
            Rig("Scheduled").run({"--filter", "Twin", "--parallel", "2", "--ignore-collections"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.err, "");
    }

    void plainRunUsesOneProcess() {
        const Rig rig("Scheduled");
        QCOMPARE(rig.run({"--where", "Port|Quick"}).exitCode, 0);
        const std::vector<Span> spans = spansOf(rig);
        QCOMPARE(spans.size(), 3);
        QVERIFY(spans[0].process == spans[1].process && spans[1].process == spans[2].process);
    }

    void theNextWorkerWaitsOnStandby() {
        SKIP_ON_WINDOWS("It reads the command lines of other processes.");
        const Rig rig("Hostile");
        QProcess process;
        rig.start(process, {"--where", "Hostile.Hangs|Bystander|BadExitCode", "--parallel", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig.path("witness/hanging")), 60'000);
        QCOMPARE(rig.survivors().filter(QRegularExpression("^[^ ]*dotnet exec")).size(), 2);
        process.kill();
        process.waitForFinished();
    }

    void shardsPartitionTheRunAndMergeBack() {
        const Rig rig("Ordinary");
        const QStringList whole = verdicts(rig.run({}));
        QStringList lists;
        QStringList reports;
        for (const QString& shard : QStringList{"1/3", "2/3", "3/3"})
            lists += rig.run({"--list", "--shard", shard}).out;
        for (int index = 1; index <= 3; ++index) {
            const QString shard = QString("%1/3").arg(index);
            reports += rig.path(QString("%1.trx").arg(index));
            rig.run({"--parallel", "2", "--shard", shard, "--trx", reports.last()});
            // The times that the run has remembered must not move a class.
            QCOMPARE(rig.run({"--list", "--shard", shard}).out, lists[index - 1]);
            VERIFY_CONTAINS(lists[index - 1], "Discovered: 5");
        }
        QCOMPARE(runAtlas(QStringList{"merge", "--out", rig.path("all.trx")} + reports).exitCode, 0);
        QCOMPARE(verdicts(*readTrx(rig.path("all.trx"))), whole);
        QCOMPARE(runAtlas(QStringList{"merge", "--out", rig.path("all.trx")} + reports.mid(1)).exitCode, 2);

        rig.run({"--parallel", "2", "--shard", "3/3", "--where", "FullyQualifiedName!~Hen", "--trx",
                 reports.last()});
        VERIFY_CONTAINS(runAtlas(QStringList{"merge", "--out", rig.path("all.trx")} + reports).err,
                        "divided the classes differently");
    }

    void anEmptyShardSucceedsOnlyOfSomething() {
        const Rig rig("Ordinary");
        for (const QStringList& mode :
             {QStringList{}, {"--worker"}, {"--parallel", "--trx", rig.path("2.trx")}}) {
            QCOMPARE(rig.run(QStringList{"--filter", "nothing", "--shard", "2/2"} + mode).exitCode, 1);
            QVERIFY(!mode.contains("--trx") || isAborted(*readTrx(rig.path("2.trx"))));
            QCOMPARE(rig.run(QStringList{"--filter", "Hen", "--shard", "2/2"} + mode).exitCode, 0);
        }
        QVERIFY(!isAborted(*readTrx(rig.path("2.trx"))));
    }

    void rerunsFailures() {
        const Rig rig("Ordinary");
        const auto rerun = [&rig](const Report& report) {
            std::ignore = writeTrx(report, rig.path("old.trx"));
            return rig.run({"--list", "--rerun-failed", rig.path("old.trx")});
        };
        const Finished run =
            rerun({{{.name = "Ordinary.Ordered (worker crashed)", .className = "Ordinary.Ordered"},
                    {.name = "Ordinary.Rows.Grows(crop: Crop { Name = rye })", .className = "Ordinary.Rows"},
                    {.name = "Ordinary.Doors.Swings_Wide(side: \"west\", hinges: 2)",
                     .className = "Ordinary.Doors"},
                    {.name = "Ordinary.Hen.Eats", .className = "Ordinary.Hen", .outcome = Outcome::Passed}}});
        QCOMPARE(run.lines(), (QStringList{"Ordinary.Doors.Swings_Wide(side: \"west\", hinges: 2)",
                                           "Ordinary.Ordered.A", "Ordinary.Ordered.B", "Ordinary.Ordered.C",
                                           "Ordinary.Rows.Grows", "Discovered: 5"}));
        const Finished renamed = rerun({{{.name = "Ordinary.Hen.Lays", .className = "Ordinary.Hen"}}});
        QCOMPARE(renamed.exitCode, 2);
        VERIFY_CONTAINS(renamed.err, "Ordinary.Hen.Lays");
        const Finished aborted =
            rerun({.results = {{.name = "Ordinary.Hen.Eats", .outcome = Outcome::Passed}},
                   .runError = "host crashed"});
        QCOMPARE(aborted.exitCode, 2);
        VERIFY_CONTAINS(aborted.err, "aborted");
    }
};

ATLAS_TEST(ScheduleTest)
#include "schedule_test.moc"
