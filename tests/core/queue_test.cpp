#include "core/run/case_matching.h"
#include "core/run/progress.h"
#include "core/schedule/class_times.h"
#include "core/schedule/shards.h"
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
            std::vector<ClassJob> jobs(random.bounded(1U, 15U));
            for (ClassJob& job : jobs) {
                job.weight = random.bounded(100);
                job.collection = QStringList{"", "", "a", "b", "alone"}[random.bounded(5)];
                job.runsAlone = job.collection == "alone";
            }
            ClassQueue queue(jobs);
            std::vector<ClassJob> running;
            for (size_t finished = 0; finished < jobs.size(); ++finished) {
                while (const auto next = running.size() < 3 ? queue.take() : std::nullopt) {
                    for (const ClassJob& other : running)
                        QVERIFY(!other.runsAlone && !next->runsAlone &&
                                (other.collection.isEmpty() || other.collection != next->collection));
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
        ClassQueue queue({{.weight = 5},
                          {.weight = 3, .collection = "port"},
                          {.weight = 4, .collection = "port"},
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
        QCOMPARE(classTimesOf(report), (ClassTimes{{"A", 9s}, {"B", 2s}}));
    }

    void aWorkersRowsAreMatchedByNameFirst() {
        const auto rows = [](const QStringList& names) {
            Suite suite;
            for (const QString& name : names)
                suite.scenarios.push_back({name, "C", name.left(1)});
            return suite;
        };
        const std::vector<ClassJob> jobs{{.plan = {{0, "C"}, {0, 2}}}};
        QCOMPARE(matchCases(rows({"M(1)", "M(2)", "M(old)", "N"}), jobs,
                            rows({"N", "M(new)", "M(2)", "M(1)", "M(extra)"})),
                 (QMap<int, int>{{1, 2}, {3, 0}, {4, -1}}));
    }

    void progressGrowsWithRowsAndForgetsARetriedAttempt() {
        const ClassId id{0, "A"};
        Progress progress;
        progress.observe(RunStarted{.classes = {{id, {0, 1}, 10s}, {{0, "B"}, {2}}}, .workers = 1});
        QCOMPARE(progress.timeLeft(), Duration(20s));
        for (int row = 0; row < 2; ++row)
            progress.observe(TestFinished{id, 0, Origin::Scenario, {.outcome = Outcome::Passed}});
        QCOMPARE(progress.total(), 4);
        progress.observe(ClassFinished{{.id = id, .counts = {.passed = 2}, .willRetry = true}});
        QCOMPARE(progress.total(), 3);
        QCOMPARE(progress.counts().total(), 0);
    }
};

ATLAS_TEST(QueueTest)
#include "queue_test.moc"
