#include "core/history/store.h"
#include "core/history/trends.h"
#include "core/staging/folder_copy.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QDirIterator>

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

class HistoryTest : public QObject {
    Q_OBJECT
    std::optional<ReportFolder> folder;
    QString store;

    Finished add(const QString& vanilla, const QString& fork, const QStringList& options) {
        return runAtlas(QStringList{"history", "add", store,
                                    "vanilla=" + folder->trx("v.trx", reportOf(vanilla)),
                                    "stratum=" + folder->trx("s.trx", reportOf(fork))} +
                        options);
    }

    /// Each run as "lane/id:verdict", oldest first, or the error.
    QString recorded() const {
        const auto runs = readRuns(store);
        if (!runs)
            return runs.error().message;
        QStringList words;
        for (const RecordedRun& run : *runs)
            words += run.lane + '/' + run.id + (run.green ? ":green" : ":red");
        return words.join(' ');
    }

    static RecordedRun runOf(const QString& words, const QString& id) {
        return recordRun(compareInstalls({{"one", reportOf(words)}}), id);
    }

private slots:
    void init() { store = folder.emplace().path("deep/störe"); }

    void recordsWithoutGatingAndReplacesAnIdInItsLane() {
        QCOMPARE(add("A:p", "A:f", {"--id", "1", "--date", "2026-01-03"}).exitCode, 0);
        add("A:p", "A:p", {"--id", "1", "--lane", "scout", "--date", "2026-01-02"});
        QCOMPARE(recorded(), "scout/1:green stable/1:red");
        add("A:p", "A:f",
            {"--id", "1", "--label", "build=a=b", "--expect", folder->put("e", "stratum failed A\n why")});
        QCOMPARE(recorded(), "scout/1:green stable/1:green");
        QCOMPARE(readRuns(store)->back().labels["build"], "a=b");
    }

    void aMissingReportIsADivergenceButBadInputIsAnError() {
        const QString good = "a=" + folder->trx("a.trx", reportOf("A:p"));
        const Finished run =
            runAtlas({"history", "add", store, good, "b=" + folder->path("none.trx"), "--id", "1"});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "does not exist");
        VERIFY_CONTAINS(run.out, "b produced no report");
        for (const QString& bad : QStringList{"b=" + folder->put("bad.trx", "<"), good, "nameless",
                                              "--date=soon", "--label=x", "--lane="})
            QCOMPARE(runAtlas({"history", "add", store, good, bad, "--id", "2"}).exitCode, 2);
        QCOMPARE(recorded(), "stable/1:red");
    }

    void anyIdStaysInsideTheStoreAndApartFromOthers() {
        const QStringList ids{"a", "A", "../../../x", "..", "a/b", "a-b", "a:b", QString(1000, 'x'), "é"};
        for (const QString& id : ids) {
            RecordedRun run = runOf("A:p", id);
            run.lane = id;
            VERIFY_OK(addRun(store, run));
        }
        QSet<QString> folded;
        for (QDirIterator files(store + "/runs", QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            folded.insert(files.next().toLower());
        QCOMPARE(folded.size(), ids.size());
        QCOMPARE(qsizetype(readRuns(store)->size()), ids.size());
    }

    void writersAtOnceOrKilledLoseNothing() {
        const QString side = "a=" + folder->trx("a.trx", reportOf("A:p"));
        std::array<QProcess, 12> writers;
        for (size_t at = 0; at < writers.size(); ++at)
            startProgram(writers[at], buildPath("bin/atlas"),
                         {"history", "add", store, side, "--id", QString::number(at % 8)});
        for (size_t at = 8; at < writers.size(); ++at)
            writers[at].kill();
        for (size_t at = 0; at < writers.size(); ++at)
            QVERIFY(finishProgram(writers[at]).exitCode == 0 || at >= 8);
        put(store + "/runs/stable/run-9.json.AbCdEf", "{\"v\"");
        QCOMPARE(recorded().count(":green"), 8);
    }

    void aDamagedOrNewerFileIsNamed() {
        VERIFY_OK(addRun(store, runOf("A:p", "1")));
        const QString path = store + "/runs/stable/run-1.json";
        const QByteArray good = contents(path);
        put(path, "\xEF\xBB\xBF" + QByteArray(good).replace("\n", "\r\n"));
        QCOMPARE(recorded(), "stable/1:green");
        for (const QByteArray& bad : {good.chopped(9), QByteArray(good).replace("\"v\": 1", "\"v\": 2"),
                                      QByteArray(good).replace("[\"A\",", "[\"A\",null,")}) {
            put(path, bad);
            VERIFY_CONTAINS(recorded(), "run-1.json'");
        }
    }

    void aBoundedLaneKeepsItsLastRuns() {
        for (int at = 1; at <= 5; ++at) {
            VERIFY_OK(addRun(store, runOf(at == 4 ? "A:f" : "A:p", QString::number(at)), 2));
            QFile file(store + QString("/runs/stable/run-%1.json").arg(at));
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(
                file.setFileTime(QDateTime::currentDateTime().addDays(at - 9), QFile::FileModificationTime));
        }
        QCOMPARE(recorded(), "stable/4:red stable/5:green");
    }

    void importedNamesJoinLaterTrends() {
        const QString file = folder->put("runs.json", R"~({"schema": 2, "runs": [
            {"run_id": "7", "date": "2020-07-13T13:31:59Z", "tag": "v1", "parity": false, "totals": {}, "scenarios": {
                "C.M(x: 1.5)": {"v": ["Passed", 3.57], "metrics": {"v": {"ms": 2.5}}},
                "C.Twin": {"v": ["Passed", 1], "s": ["NotExecuted", null]}}}]})~");
        QCOMPARE(runAtlas({"history", "import", store, file}).out, "Imported 1 run(s) into lane stable.\n");
        Report later = reportOf("X.C.Twin:p Y.C.Twin:p");
        later.results.push_back({.name = "Ns.C.M(x: 1.5)", .duration = 2s, .output = "ATLAS_METRIC ms=4"});
        VERIFY_OK(addRun(store, recordRun(compareInstalls({{"vanilla", later}}), "8")));

        const Trends trends = trendsByLane(*readRuns(store)).at(0);
        QCOMPARE(trends.installs, QStringList({"vanilla", "stratum"}));
        QCOMPARE(trends.runs.at(0).labels, (QMap<QString, QString>{{"tag", "v1"}}));
        QCOMPARE(trends.scenarios.size(), 4U);
        QCOMPARE(trends.scenarios[0].name, "C.Twin");
        const std::vector<TrendPoint>& points = trends.scenarios[1].series[0].points;
        QCOMPARE(points.size(), 2U);
        QVERIFY(points[0].duration == 3570ms && points[0].metrics["ms"] == 2.5);
        QVERIFY(points[1].duration == 2s && points[1].metrics["ms"] == 4 &&
                points[1].outcome == Outcome::Failed);
    }

    void aBadImportWritesNothing() {
        const QByteArray good =
            R"({"run_id": "1", "date": "2026-01-01", "parity": true, "scenarios": {"A": {"v": ["Passed", 1]}}})";
        for (const auto& [from, to] : {std::pair("2026-01-01", "soon"),
                                       {"1]", "-1]"},
                                       {"1]", "1e300]"},
                                       {"true", "1"},
                                       {"run_id", "id"}}) {
            const QByteArray text = "{\"runs\": [" + good + ',' + QByteArray(good).replace(from, to) + "]}";
            const Finished run = runAtlas({"history", "import", store, folder->put("runs.json", text)});
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, "runs.json': in run 2, ");
            QCOMPARE(run.err.contains("scenario 'A': "), QByteArray(from) == "1]");
        }
        QVERIFY(!QFile::exists(store));
        QCOMPARE(runAtlas({"history", "site", store, "--out", folder->path("page.html")}).exitCode, 2);
    }

    void keepsMessagesAndReasonsWithinTheBound() {
        for (const int failures : {1, 500, 5000}) {
            Report fork;
            for (int at = 0; at < failures; ++at)
                fork.results.push_back({.name = QString::number(at), .message = QString("🐝").repeated(1500)});
            RecordedRun run = recordRun(compareInstalls({{"vanilla", reportOf("Z:p")}, {"fork", fork}},
                                                        {*parseExpectations("fork absent Z\n <why>")}),
                                        "1");
            run.partial = true;
            run.installs[1].inputs = "abc";
            VERIFY_OK(addRun(store, run));
            const RecordedRun read = readRuns(store)->front();
            QVERIFY(read.partial && read.installs[0].inputs.isEmpty() && read.installs[1].inputs == "abc");
            QCOMPARE(read.scenarios.back().results[1].known, "<why>");
            QCOMPARE(read.scenarios.front().results[1].message,
                     QString("🐝").repeated(failures == 1     ? 999
                                           : failures == 500 ? 199
                                                             : 49) +
                         "…");
            qsizetype kept = 0;
            for (const RecordedScenario& scenario : read.scenarios)
                kept += scenario.results[1].message.size();
            QVERIFY(kept <= recordedTextPerRun);
        }
        const QString path = store + "/runs/stable/run-1.json";
        put(path, contents(path).replace("\"install\":1", "\"install\":2"));
        VERIFY_CONTAINS(recorded(), "a note is on a scenario or an install");
    }

    void aStoreOfTheFirstReleaseOpensBesideNewerRuns() {
        store = folder->path("released");
        VERIFY_OK(copyFolder(sourcePath("tests/reports/released_store"), store));
        Report fork = reportOf("Ns.Herd.Moves:f");
        fork.results[0].message = "too slow";
        QCOMPARE(
            runAtlas({"history", "add", store, "fork=" + folder->trx("f.trx", fork), "--id", "3"}).exitCode,
            0);
        QCOMPARE(recorded(), "stable/1:green stable/2:red stable/3:red");
        const Trends trends = trendsByLane(*readRuns(store)).at(0);
        QCOMPARE(trends.runs[0].labels["build"], "v1.2");
        const std::vector<TrendPoint>& points = trends.scenarios.at(0).series.at(0).points;
        QCOMPARE(points.size(), 3U);
        QVERIFY(points[0].duration == 170ms && points[0].metrics["ms_per_tick"] == 12.5);
        QVERIFY(points[1].outcome == Outcome::Failed && trends.resultAt(points[1]).message.isEmpty());
        QCOMPARE(trends.resultAt(points[2]).message, "too slow");
    }

    void aSmallRunBetweenLargerOnesIsPartialUnlessItsWriterKnew() {
        std::vector<RecordedRun> runs;
        for (const char* words : {"A:p", "A:p B:p C:p", "B:p", "B:p", "A:p B:p", "A:p B:p C:p", "A:p"})
            runs.push_back(runOf(words, "id"));
        runs[3].installs[0].inputs = "known";
        const Trends trends = trendsByLane(runs).at(0);
        QString partial;
        for (const RecordedRun& run : trends.runs)
            partial += run.partial ? 'x' : '.';
        QCOMPARE(partial, "..x....");
    }

    void aFlipIsAnotherOutcomeOnTheSameInputs() {
        // Each word is an outcome and the name of its inputs.
        const auto flips = [](const QString& words) {
            std::vector<RecordedRun> runs;
            for (const QString& word : words.split(' '))
                runs.emplace_back(runOf("A:" + word.left(1), "id")).installs[0].inputs = word.mid(1);
            return trendsByLane(runs).at(0).scenarios.at(0).series.at(0).flips;
        };
        QCOMPARE(flips("p1 f2 p3"), 0);
        QCOMPARE(flips("p1 f2 p1 f2"), 0);
        QCOMPARE(flips("p f1 p2"), 0);
        QCOMPARE(flips("p1 f1"), 1);
        QCOMPARE(flips("p1 f2 f1 s1 p1"), 2);
    }

    void withoutInputsAFlipIsARecentChangeAndItsReverse() {
        const auto flips = [](const QString& outcomes) {
            std::vector<RecordedRun> runs;
            for (const QChar outcome : outcomes)
                runs.push_back(runOf(QString("A:") + outcome, "id"));
            return trendsByLane(runs).at(0).scenarios.at(0).flips();
        };
        QVERIFY(flips("pfp") && flips("fspsf"));
        QVERIFY(!flips("ppff") && !flips("psps") && !flips("pfp" + QString(flipWindow, 'p')));
    }
};

ATLAS_TEST(HistoryTest)
#include "history_test.moc"
