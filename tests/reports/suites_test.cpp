#include "core/diff/diff.h"
#include "core/parity/parity.h"
#include "core/report/junit_writer.h"
#include "core/report/run_markdown.h"
#include "core/results/merge.h"
#include "core/trx/trx_reader.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

using namespace atlas;
using namespace atlas::test;

/// Reports that hold the results of several assemblies.
class SuitesTest : public QObject {
    Q_OBJECT
    ReportFolder folder;

    static TestResult in(const QString& assembly, Outcome outcome, const QString& className = "Ns.C") {
        return {.name = "Ns.C.T", .className = className, .assembly = assembly, .outcome = outcome};
    }

    static Report twoSuites(Outcome first, Outcome second) {
        return {.results = {in("/ci/Debug/Mod.A.dll", first), in("/ci/Debug/Mod.B.dll", second)}};
    }

    static QStringList names(const Diff& diff) {
        QStringList all;
        for (const DiffEntry& entry : diff.entries)
            all += entry.name;
        return all;
    }

private slots:
    void aClassInTwoSuitesStaysTwoTests() {
        using enum Outcome;
        const Report after{
            .results = {in(R"(c:\release\mod.a.dll)", Passed), in(R"(c:\release\mod.b.dll)", Failed)}};
        const Finished run =
            runAtlas({"diff", folder.trx("a.trx", twoSuites(Failed, Passed)), folder.trx("b.trx", after)});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(
            run.out,
            "New failures (1):\n  [Mod.B] Ns.C.T (passed in baseline)\n\nFixed (1):\n  [Mod.A] Ns.C.T\n");
    }

    void onlyWhatIsAmbiguousIsQualified() {
        using enum Outcome;
        QVERIFY(diffReports({.results = {in("Old.dll", Passed)}}, {.results = {in("New.dll", Passed)}})
                    .symmetric());
        const Report mixed{.results = {in("A.dll", Passed), in("A.dll", Passed, "D"), in("B.dll", Passed)}};
        QCOMPARE(names(diffReports(mixed, mixed)),
                 QStringList({"D.Ns.C.T", "[A] Ns.C.Ns.C.T", "[B] Ns.C.Ns.C.T"}));
    }

    void idsAndJunitTellTheSuitesApart() {
        Report report = twoSuites(Outcome::Passed, Outcome::Failed);
        const Report read = *readTrx(folder.trx("a.trx", report));
        QVERIFY(read.results[0].testId != read.results[1].testId);
        std::swap(report.results[0], report.results[1]);
        report.results[0].assembly = "/elsewhere/mod.b.dll";
        QCOMPARE(readTrx(folder.trx("b.trx", report))->results[0].testId, read.results[1].testId);
        VERIFY_OK(writeJunit(read, folder.path("j.xml")));
        VERIFY_CONTAINS(contents(folder.path("j.xml")),
                        R"(<testcase classname="[Mod.B] Ns.C" name="Ns.C.T")");
    }

    void namesakesInTwoShardsMergeAsTwoTests() {
        const auto shard = [this](const QString& assembly, int index) {
            return *readTrx(
                folder.trx("s.trx", {.results = {in(assembly, Outcome::Passed)}, .shard = Shard{index, 2}}));
        };
        const auto merged = mergeReports({shard("A.dll", 1), shard("B.dll", 2)}, {"1", "2"});
        VERIFY_OK(merged);
        const Report read = *readTrx(folder.trx("merged.trx", *merged));
        QVERIFY(read.results[0].testId != read.results[1].testId);
        QCOMPARE(diffReports(read, read).candidate.tests, 2);
    }

    void anEntryExcusesOnlyItsOwnSuiteAlsoInAShard() {
        using enum Outcome;
        const auto holds = [](const Report& vanilla, const Report& fork, const QString& scenario) {
            return compareInstalls({{"vanilla", vanilla}, {"fork", fork}},
                                   {*parseExpectations("fork failed " + scenario + "\n why")})
                .holds();
        };
        QVERIFY(holds(twoSuites(Passed, Passed), twoSuites(Passed, Failed), "[mod.b] Ns.C.T"));
        QVERIFY(!holds(twoSuites(Passed, Passed), twoSuites(Failed, Failed), "[Mod.B] Ns.C.T"));
        QVERIFY(!holds(twoSuites(Passed, Passed), twoSuites(Passed, Failed), "Ns.C.T"));
        const Report passing{.results = {in("Mod.B.dll", Passed)}};
        const Report failing{.results = {in("Mod.B.dll", Failed)}};
        QVERIFY(holds(passing, failing, "[Mod.B] Ns.C.T"));
        QVERIFY(!holds(passing, failing, "[Mod.A] Ns.C.T"));
    }

    void theSummaryOfARunKeepsTextAsText() {
        Report report = twoSuites(Outcome::Skipped, Outcome::Failed);
        report.results[0].message = "later | @all";
        report.results[1].message = "E: <b>\r\n```\n# x";
        report.results[1].stack = QString("   at Frame()\n").repeated(50);
        report.runError = "in Dispose";
        const QString page = runMarkdown(report);
        QVERIFY(page.startsWith("## ❌ Aborted: 1 failed, 1 skipped.\n"));
        VERIFY_CONTAINS(page, "| `Mod.B` | 0 | 1 | 0 |");
        VERIFY_CONTAINS(page, "```\nin Dispose\n```");
        VERIFY_CONTAINS(page, "#### `Ns.C.T` in `Mod.B`\n\n````\nE: <b>\n```\n# x\n````\n");
        QCOMPARE(page.count("at Frame()"), 8);
        VERIFY_CONTAINS(page, "| `Ns.C.T` in `Mod.A` | `later \\| @all` |");
    }

    void theSummaryOfARunIsGreenOnlyIfTheRunIsAndAlwaysFits() {
        QVERIFY(runMarkdown(reportOf("A:p")).startsWith("## ✅ Passed: 1 passed."));
        QVERIFY(runMarkdown({.shard = Shard{1, 2}}).startsWith("## ✅"));
        QVERIFY(runMarkdown({}).startsWith("## ❌"));
        const QString text = (QString(400, QChar(0x1B)) + '\n').repeated(30);
        Report report{.runError = text};
        for (int at = 0; at < 6000; ++at)
            report.results.push_back({.name = text,
                                      .assembly = QString::number(at) + QString(300, u'€'),
                                      .outcome = Outcome(at % 3),
                                      .message = text,
                                      .stack = text});
        const QString page = runMarkdown(report);
        QVERIFY(page.toUtf8().size() < (1 << 20));
        QCOMPARE(page.count("do not fit"), 3);
    }
};

ATLAS_TEST(SuitesTest)
#include "suites_test.moc"
