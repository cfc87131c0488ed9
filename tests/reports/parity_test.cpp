#include "core/diff/diff.h"
#include "core/parity/parity_formats.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QStringEncoder>

using namespace atlas;
using namespace atlas::test;

class ParityTest : public QObject {
    Q_OBJECT

    static Parity compared(const QString& vanilla, const QString& fork, const QString& expected = {}) {
        return compareInstalls({{"vanilla", reportOf(vanilla)}, {"fork", reportOf(fork)}},
                               {*parseExpectations(expected)});
    }

private slots:
    void gatesOnEveryDifferenceInEitherDirection() {
        const QStringList states{"A:p", "A:f", "A:s", ""};
        for (const QString& one : states) {
            for (const QString& other : states)
                QCOMPARE(compared(one + " B:p", other + " B:p").holds(), one == other && one != "A:f");
        }
        QVERIFY(!compareInstalls({{"a", reportOf("A:p")}, {"b", reportOf("A:p")}, {"c", reportOf("A:s")}})
                     .holds());
    }

    void gatesOnAnEmptyOrAbortedInstallButNotOnAnEmptyShard() {
        QCOMPARE(parityVerdict(compared("", "")), "Parity is broken: vanilla ran nothing, fork ran nothing.");
        const Report emptyShard{.shard = Shard{2, 2}};
        QVERIFY(compareInstalls({{"a", emptyShard}, {"b", emptyShard}}).holds());
        const Report crashed{.results = reportOf("A:f").results, .runError = "boom"};
        const Parity parity = compareInstalls({{"a", reportOf("A:p")}, {"b", crashed}},
                                              {*parseExpectations("b failed A\n why")});
        QCOMPARE(parityVerdict(parity), "Parity is broken: b was aborted, 1 known divergence(s).");
    }

    void doesNotHoldWhenNothingPassedUnlessItIsOneShardOfSeveral() {
        QCOMPARE(parityVerdict(compared("A:s", "A:s")),
                 "Parity is broken: vanilla passed nothing, fork passed nothing.");
        QVERIFY(!compared("A:s", "A:f", "fork failed A\n why").holds());
        for (const int shards : {1, 2}) {
            for (const char* words : {"A:s", ""}) {
                const Report part{.results = reportOf(words).results, .shard = Shard{1, shards}};
                QCOMPARE(compareInstalls({{"a", part}, {"b", part}}).holds(), shards > 1);
            }
        }
    }

    void anExpectationExcusesOnlyWhatItNames() {
        QVERIFY(compared("A:p", "A:f", "fork failed A\n why").holds());
        QVERIFY(compared("Ab:p", "Ab:f", "FORK Failed aB\n why").holds());
        QVERIFY(compared("B:p", "A:p B:p", "vanilla absent A\n why").holds());
        QVERIFY(compared("A:f", "A:p", "vanilla failed A\n why").holds());
        QVERIFY(!compared("A:p", "A:s", "fork failed A\n why").holds());
        QVERIFY(!compared("A:f", "A:s", "fork skipped A\n why").holds());
        QVERIFY(!compared("A:f", "A:f", "fork failed A\n why").holds());
        QVERIFY(!compared("A:p B:p", "A:f B:f", "fork failed A\n why").holds());
        QVERIFY(!compared("Ab:p aB:p", "Ab:f aB:p", "fork failed ab\n why").holds());
    }

    void reportsStaleEntriesUnlessLeftOut() {
        ParityRules rules{*parseExpectations(
            "fork failed A\n 1\nfork failed Gone\n 2\nfork failed Elsewhere\n 3\nx failed A\n 4")};
        rules.leftOut = [](const Expectation& entry) { return entry.scenario != "Gone"; };
        const Parity parity =
            compareInstalls({{"vanilla", reportOf("A:p")}, {"fork", reportOf("A:p")}}, rules);
        QVERIFY(parity.holds());
        QStringList causes;
        for (const StaleExpectation& stale : parity.stale)
            causes += QString::number(stale.expectation.line) + ' ' + stale.cause;
        QCOMPARE(causes, QStringList({"1 it is passed on every install", "3 no install has that scenario",
                                      "7 no install has that name"}));
    }

    void readsExpectationsAsUsersSaveThem() {
        const ReportFolder folder;
        const QString text =
            "# note\r\nmy fork\tSKIPPED  Ns.É(a: \"# failed x\") \r\n\t#12 is\r\n  open\r\n\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const auto entries = readExpectations(
                folder.put("e", QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)));
            VERIFY_OK(entries);
            QCOMPARE(entries->size(), 1U);
            const Expectation& entry = entries->front();
            QCOMPARE(QStringList({entry.install, entry.scenario, entry.reason}),
                     QStringList({"my fork", "Ns.É(a: \"# failed x\")", "#12 is open"}));
            QVERIFY(entry.outcome == Outcome::Skipped);
        }
        for (const char* bad :
             {"\n\n why", "\n\nfork broke A\n why", "\n\nfork failed*0 A\n why", "\n\nfork failed A",
              "\n\nfork failed\n why", "fork failed A\n why\nFork failed*2 A\n why"})
            VERIFY_CONTAINS(readExpectations(folder.put("bad", bad)).error().message, "bad', line 3: ");
    }

    void showsDurationShiftsByTheRuleOfDiffWithoutGating() {
        using std::chrono::milliseconds;
        for (const auto& [outcomes, before, after, shown] :
             {std::tuple("A:p", 200, 1450, "  0.20 s   1.45 s (7.3x slower)  A\n"),
              {"A:p", 1000, 500, "0.50 s (2.0x faster)"},
              {"A:p", 0, 500, "0.50 s (slower)"},
              {"A:p", 1, 500, ""},
              {"A:p", 1000, 1999, ""},
              {"A:f", 200, 1450, ""},
              {"A:s", 1450, 0, ""}}) {
            Report vanilla = reportOf("A:p");
            Report fork = reportOf(outcomes);
            vanilla.results[0].duration = milliseconds(before);
            fork.results[0].duration = milliseconds(after);
            const Parity parity = compareInstalls({{"vanilla", vanilla}, {"fork", fork}});
            const bool shifts = *shown != 0;
            QCOMPARE(parity.shifts(), int(shifts));
            QCOMPARE(diffReports(vanilla, fork).count(Bucket::DurationShift), int(shifts));
            QCOMPARE(parityVerdict(parity), parityVerdict(compared("A:p", outcomes)));
            QCOMPARE(parityText(parity).contains("Duration shifts (1):"), shifts);
            VERIFY_CONTAINS(parityText(parity), shown);
            QCOMPARE(parityMarkdown(parity).contains("Duration shifts (1)"), shifts);
            const QString json = compactJson(parityJson(parity));
            VERIFY_CONTAINS(json, QString(R"("durationShifts":%1})").arg(int(shifts)));
            QCOMPARE(
                json.contains(QString(R"("durationShift":"%1")").arg(after > before ? "slower" : "faster")),
                shifts);
        }
    }

    void readsMetrics() {
        QStringList unreadable;
        const Metrics metrics =
            parseMetrics("ATLAS_METRIC a=1 b=-2.5e1\r\n[12:00] ATLAS_METRIC\ta=3 c=1,5 d=nan\n"
                         "NOT_ATLAS_METRIC e=1\nATLAS_METRIC\nf=1\nATLAS_METRIC",
                         &unreadable);
        QCOMPARE(metrics, Metrics({{"a", 3}, {"b", -25}}));
        QCOMPARE(unreadable, QStringList({"c=1,5", "d=nan"}));
    }

    void showsDivergencesFirstAndMetricsWithTheirRatio() {
        Report vanilla = reportOf("A:p Z:p");
        Report fork = reportOf("A:p Z:f");
        vanilla.results[0].output = "ATLAS_METRIC ms=8 zero=0";
        fork.results[0].output = "ATLAS_METRIC ms=3 zero=1";
        fork.results[1].message = "<b>|\x1b\nmore";
        const Parity parity = compareInstalls({{"vanilla", vanilla}, {"fork", fork}});
        const QString text = parityText(parity);
        QVERIFY2(text.startsWith("Divergences (1):\n  vanilla  fork    Scenario\n  passed   failed  Z\n"
                                 "     fork: <b>|\\u001B\n\n"),
                 qPrintable(text));
        VERIFY_CONTAINS(text, "  8        3 (0.38x)  ms in A\n  0        1          zero in A\n");
        QVERIFY(text.endsWith("\nParity is broken: 1 scenario(s) diverge.\n"));
        VERIFY_CONTAINS(parityMarkdown(parity), "| `Z` | passed | failed | `fork`: `<b>\\|\\u001B` |\n");
        const QString json = compactJson(parityJson(parity));
        QVERIFY(json.startsWith(R"({"v":1,"installs":[{"name":"vanilla","passed":2,)"));
        VERIFY_CONTAINS(json, R"("parity":false,"exitCode":1,"tests":[{"test":"Z","status":"diverges",)");
        VERIFY_CONTAINS(
            json, R"([{"key":"ms","value":3.0,"ratio":0.375},{"key":"zero","value":1.0,"ratio":null}])");
    }
};

ATLAS_TEST(ParityTest)
#include "parity_test.moc"
