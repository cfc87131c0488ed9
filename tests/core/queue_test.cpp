#include "core/run/case_matching.h"
#include "core/select/class_costs.h"
#include "core/select/shards.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace atlas;
using namespace std::chrono_literals;

class QueueTest : public QObject {
    Q_OBJECT
private slots:
    void neverBreaksACollectionOrStarves() {
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            std::vector<WorkerJob> jobs(random.bounded(1U, 15U));
            for (WorkerJob& job : jobs) {
                job.weight = random.bounded(100);
                job.memory = random.bounded(1, 12);
                job.collections =
                    QList<QSet<QString>>{{}, {}, {"a"}, {"b"}, {"a", "b"}, {"alone"}}[random.bounded(6)];
                job.runsAlone = job.collections.contains("alone");
            }
            JobQueue queue(10);
            queue.add(jobs);
            std::vector<WorkerJob> running;
            for (size_t finished = 0; finished < jobs.size(); ++finished) {
                while (const auto next = running.size() < 3 ? queue.take() : std::nullopt) {
                    qint64 memory = next->memory;
                    for (const WorkerJob& other : running) {
                        QVERIFY(!other.runsAlone && !next->runsAlone &&
                                !other.collections.intersects(next->collections));
                        memory += other.memory;
                        QVERIFY(memory <= 10);
                    }
                    running.push_back(*next);
                }
                QVERIFY(!running.empty());
                const auto ended = running.begin() + random.bounded(int(running.size()));
                queue.release(*ended);
                running.erase(ended);
            }
            QVERIFY(queue.waiting().empty());
        }
    }

    void aCollectionCountsAsOneLongClass() {
        JobQueue queue;
        queue.add({{.weight = 5},
                   {.weight = 3, .collections = {"port"}},
                   {.weight = 4, .collections = {"port"}},
                   {.weight = 6}});
        QCOMPARE(queue.take()->weight, 4);
        QCOMPARE(queue.take()->weight, 6);
    }

    void shardsPartitionAndBalance() {
        QRandomGenerator random(5);
        for (int round = 0; round < 100; ++round) {
            QHash<QString, int> sizes;
            ClassTimes times;
            for (int i = random.bounded(30); i > 0; --i) {
                sizes[QString::number(i)] = random.bounded(1, 9);
                times[QString::number(i)] = std::chrono::seconds(random.bounded(1, 60));
            }
            QStringList all;
            std::vector<Duration> loads(random.bounded(1U, 8U));
            for (size_t index = 0; index < loads.size(); ++index) {
                for (const QString& name :
                     dealClasses(sizes, times, int(loads.size())).keys(int(index) + 1)) {
                    all += name;
                    loads[index] += times[name];
                }
            }
            QCOMPARE(all.size(), sizes.size());
            QCOMPARE(all.removeDuplicates(), 0);
            QVERIFY(std::ranges::max(loads) - std::ranges::min(loads) < 60s);
        }
    }

    void anUnknownClassWeighsAsItsScenariosWould() {
        QCOMPARE(classWeights({{"known", 2}, {"new", 3}}, {{"known", 4s}, {"gone", 99s}}),
                 (QHash<QString, qint64>{{"known", 4000}, {"new", 6000}}));
    }

    void aClassTimeIncludesItsBoot() {
        const Timestamp start = now();
        const Report report{{{.className = "A", .duration = 1s, .start = start, .end = start + 8s},
                             {.className = "A", .duration = 1s, .start = start + 8s, .end = start + 9s},
                             {.className = "B", .duration = 2s}}};
        Timings timings;
        timings.add(report);
        QCOMPARE(timings.of("Any"), (ClassTimes{{"A", 9s}, {"B", 2s}}));
    }

    void aWorkersRowsAreMatchedByNameFirst() {
        const auto rows = [](const QStringList& names) {
            Suite suite;
            for (const QString& name : names)
                suite.scenarios.push_back({name, "C", name.left(1)});
            return suite;
        };
        const Suite suite = rows({"M(1)", "M(2)", "M(old)", "N"});
        const Suite workers = rows({"N", "M(new)", "M(2)", "M(1)", "M(extra)"});
        const auto match = [&](const std::vector<int>& selected, const Selection& selection) {
            return matchCases(suite, {{{.className = "C"}, selected}}, selection, workers);
        };
        QCOMPARE(match({0, 1, 2}, {}), (QMap<int, int>{{1, 2}, {2, 1}, {3, 0}, {4, -1}}));
        QCOMPARE(match({2}, {.filter = "new"}), (QMap<int, int>{{1, 2}}));
        QCOMPARE(match({2}, {.filter = "old"}), (QMap<int, int>()));
        // Two unknown rows could each be the missing one.
        QCOMPARE(match({0, 2}, {}), (QMap<int, int>{{3, 0}}));
    }
};

ATLAS_TEST(QueueTest)
#include "queue_test.moc"
