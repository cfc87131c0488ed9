#include "core/diff/diff_formats.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

#include <map>
#include <set>

using namespace atlas;
using namespace atlas::test;
using namespace std::chrono_literals;

namespace {

Report randomReport(QRandomGenerator& random) {
    const QStringList classes{"X", "X", "X", "X", "Y", "Y", ""};
    const QStringList names{"a", "B", "c", "é", "😀", "\uFF21", "X.a"};
    static const QUuid oneId = QUuid::createUuid(); // Makes repeats attempts. Rows have tests of their own.
    Report report;
    for (int count = random.bounded(12); count > 0; --count)
        report.results.push_back({.name = names[random.bounded(int(names.size()))],
                                  .className = classes[random.bounded(int(classes.size()))],
                                  .outcome = Outcome(std::max(0, random.bounded(5) - 2)),
                                  .duration = random.bounded(6) * 250ms,
                                  .testId = oneId});
    return report;
}

/// The rules as they are written down, with no thought for speed: each identity's (rank, milliseconds).
std::map<std::u16string, std::pair<int, qint64>> naiveSide(const Report& side, const Report& other) {
    std::map<std::u16string, std::pair<int, qint64>> merged;
    for (const TestResult& result : side.results) {
        bool shared = false;
        bool allKnown = true;
        for (const Report* report : {&side, &other}) {
            std::set<QString> classes;
            for (const TestResult& any : report->results) {
                if (any.name == result.name)
                    classes.insert(any.className);
            }
            shared = shared || classes.size() > 1;
            allKnown = allKnown && !classes.contains("");
        }
        const int rank = result.outcome == Outcome::Failed ? 3 : result.outcome == Outcome::Passed ? 2 : 1;
        auto& kept =
            merged[((shared && allKnown ? result.className + '.' : "") + result.name).toStdU16String()];
        kept = std::max(kept, {rank, toMilliseconds(*result.duration)});
    }
    return merged;
}

Bucket naiveBucket(std::pair<int, qint64> before, std::pair<int, qint64> after) {
    using enum Bucket;
    // Rows before, columns after: absent, skipped, passed, failed.
    constexpr std::array<std::array<Bucket, 4>, 4> table{{{Unchanged, New, New, NewFailure},
                                                          {Vanished, Unchanged, Unchanged, NewFailure},
                                                          {Vanished, NewSkip, DurationShift, NewFailure},
                                                          {Vanished, NewSkip, Fixed, StillFailing}}};
    const auto [fast, slow] = std::minmax(before.second, after.second);
    const Bucket bucket = table.at(before.first).at(after.first);
    return bucket == DurationShift && (slow < 2 * fast || slow < fast + 500) ? Unchanged : bucket;
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT
private slots:
    void agreesWithANaiveModel() {
        QRandomGenerator random(3);
        std::set<Bucket> seen;
        for (int round = 0; round < 1500; ++round) {
            const Report baseline = randomReport(random);
            const Report candidate = randomReport(random);
            auto before = naiveSide(baseline, candidate);
            auto after = naiveSide(candidate, baseline);
            const Diff diff = diffReports(baseline, candidate);
            QCOMPARE(diff.baseline.tests, int(before.size()));
            QCOMPARE(diff.candidate.tests, int(after.size()));
            auto all = before;
            all.insert(after.begin(), after.end());
            QCOMPARE(diff.entries.size(), all.size());
            auto entry = diff.entries.begin();
            for (const auto& [name, ignored] : all) {
                QCOMPARE(entry->name, QString::fromStdU16String(name));
                QCOMPARE(entry->bucket, naiveBucket(before[name], after[name]));
                seen.insert(entry++->bucket);
            }
            QCOMPARE(diffReports(baseline, baseline).regressions(), 0);
            QCOMPARE(diffReports(candidate, baseline).symmetric(), diff.symmetric());
        }
        QCOMPARE(seen.size(), changeBuckets.size() + 2);
    }

    void aTieKeepsTheFirstOutputTheLongerTimeAndTheFirstMessage() {
        const Report tied{
            .results = {{.name = "A", .outcome = Outcome::Passed, .duration = 9s, .message = "no"},
                        {.name = "A", .duration = 1s, .output = "first"},
                        {.name = "A", .duration = 2s, .message = "one", .output = "second"},
                        {.name = "A", .message = "two"}}};
        const TestResult kept = diffReports({}, tied).entries.at(0).candidate.value();
        QCOMPARE(kept.output.value(), "first");
        QCOMPARE(kept.duration.value(), Duration(2s));
        QCOMPARE(kept.message, "one");
    }

    void markdownKeepsTextAsTextAndFitsAJobSummary() {
        Report report;
        report.results.push_back({.name = "!a|b `c` <img>\n# d", .message = "@all **e**"});
        for (int at = 0; at < 8000; ++at)
            report.results.push_back({.name = QString::number(at) + QString(400, u'ß')});
        const QString page = diffMarkdown(diffReports(reportOf("Gone:p"), report), {"a", "b"});
        VERIFY_CONTAINS(page, "| `` !a\\|b `c` <img>\\u000A# d `` | absent | failed | `@all **e**` |\n");
        VERIFY_CONTAINS(page, "more row(s) do not fit");
        VERIFY_CONTAINS(page, "| `Gone` | passed | absent |");
        QVERIFY(page.toUtf8().size() < 1'000'000);
    }
};

ATLAS_TEST(DiffTest)
#include "diff_test.moc"
