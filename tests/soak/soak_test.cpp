#include "core/run/run.h"
#include "core/scratch/earlier_runs.h"
#include "core/state/run_reports.h"
#include "core/state/verdict.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QRandomGenerator>
#include <QTimer>

#include <csignal>

using namespace atlas;
using namespace atlas::test;

/// Runs classes that crash and hang, in this process so that a leaked descriptor shows, while killing
/// their workers and stopping or destroying their runs at random. SOAK_SEED and SOAK_CLASSES change it.
class SoakTest : public QObject {
    Q_OBJECT

    static qsizetype openDescriptors() {
        Job::waitForAll(); // An idle thread of the pool holds a descriptor too.
        return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size();
    }

    static void killSomeWorker(const Rig& rig, quint32 choice) {
        QList<pid_t> workers;
        for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            const QByteArray command = contents("/proc/" + pid + "/cmdline");
            if (command.contains(rig.assembly().toUtf8()) && !command.contains("worker-guard"))
                workers += pid.toInt();
        }
        if (!workers.isEmpty())
            kill(workers[choice % workers.size()], SIGKILL);
    }

private slots:
    void nothingIsLostOrLeaked() {
        const Rig rig("Chaos");
        qputenv(tempVariable, rig.path("temp").toLocal8Bit());
        QRandomGenerator random(qEnvironmentVariable("SOAK_SEED", "1").toUInt());
        const int wanted = qEnvironmentVariable("SOAK_CLASSES", "1000").toInt();
        QMap<QString, int> tally;
        const qsizetype descriptors = openDescriptors();
        while (tally["class runs"] < wanted) {
            QVERIFY(QDir(rig.path("witness")).removeRecursively() && QDir().mkpath(rig.path("witness")));
            const Target target{.assembly = rig.assembly(),
                                .install = rig.path("install"),
                                .environment = {{"WITNESS", rig.path("witness")},
                                                {"CHAOS_SEED", QString::number(random.bounded(1'000'000))}},
                                .isolation = random.bounded(2) == 0 ? Isolation::ProcessPerClass
                                                                    : Isolation(random.bounded(3))};
            const QStringList earlierFolders = rig.scratchFolders();
            auto run = std::make_unique<Run>(RunPlan{.targets = {target},
                                                     .workers = random.bounded(1, 5),
                                                     .classTimeout = std::chrono::seconds(2),
                                                     .crashRetries = random.bounded(2),
                                                     .guardsBuild = true});
            const std::shared_ptr<const RunState> state = run->state();
            for (int kills = random.bounded(3); kills > 0; --kills)
                QTimer::singleShot(random.bounded(2500), run.get(),
                                   [&rig, choice = random.generate()] { killSomeWorker(rig, choice); });
            for (int stops = random.bounded(8) - 5; stops > 0; --stops)
                QTimer::singleShot(random.bounded(2500), run.get(), &Run::stop);
            const bool destroyEarly = random.bounded(10) == 0;
            run->start();
            const bool ended = QTest::qWaitFor([&state] { return state->hasFinished(); },
                                               destroyEarly ? random.bounded(1500) : 120'000);
            run.reset();

            for (const Attempt* attempt : state->endedAttempts()) {
                tally["class runs"] += attempt->slot ? 1 : 0;
                tally["dead workers"] += attempt->end.death ? 1 : 0;
            }
            QVERIFY(ended || destroyEarly);
            ++tally[!ended                           ? "destroyed runs"
                    : state->problem(Cause::Stopped) ? "stopped runs"
                                                     : "whole runs"];
            QCOMPARE(rig.survivors(), QStringList());
            QCOMPARE(openDescriptors(), descriptors);
            if (!ended)
                continue;
            QVERIFY(state->hasStarted() || !verdictOf(*state).isGreen());
            QSet<QString> names;
            for (const TestResult& one : reportOf(*state).results) {
                QVERIFY2(!names.contains(one.name), qPrintable(one.name));
                names.insert(one.name);
                QVERIFY2(one.outcome == Outcome::Failed || QFile::exists(rig.path("witness/" + one.name)),
                         qPrintable(one.name));
            }
            QCOMPARE(
                std::ranges::count_if(names, [](const QString& name) { return name.contains(".Acts("); }),
                state->hasStarted() ? 30 : 0);
            QStringList left = rig.scratchFolders();
            left.removeIf(
                [&earlierFolders](const QString& folder) { return earlierFolders.contains(folder); });
            QVERIFY(left.size() <= std::ranges::count_if(state->attempts(), &Attempt::isRed));
            QVERIFY(QDir(rig.path("temp")).entryList({"atlas-run-*"}).size() <= keptScratchRuns + 1);
            QCOMPARE(QDir(rig.path("temp")).entryList(QDir::Files | QDir::System), QStringList());
        }
        qInfo() << tally;
    }
};

ATLAS_TEST(SoakTest)
#include "soak_test.moc"
