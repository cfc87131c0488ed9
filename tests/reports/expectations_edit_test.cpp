#include "core/parity/expectations_edit.h"
#include "core/parity/known_divergences.h"
#include "tests/reports/sample_reports.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace atlas;
using namespace atlas::test;

class ExpectationsEditTest : public QObject {
    Q_OBJECT
    ReportFolder folder;

    static Expectation forkFails(const QString& scenario, const QString& reason = "why", int rows = 1) {
        return {.scenario = scenario,
                .install = "fork",
                .outcome = Outcome::Failed,
                .reason = reason,
                .rows = rows};
    }

private slots:
    void keepsTheRestOfTheFileAsItWasSaved() {
        using enum QStringConverter::Encoding;
        // In UTF-16, one byte of "Ċ" is that of a line feed.
        const QString head = "# Ċ note\n\n";
        const QString first = "Fork\tFAILED A\n\tone\n# inner\n  two\n";
        const QString rest = "\n# about B\nfork skipped B\n why";
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
            for (const char* end : {"\n", "\r\n", "\r"}) {
                const auto saved = [&](QString text) -> QByteArray {
                    return QStringEncoder(encoding,
                                          QStringConverter::Flag::WriteBom)(text.replace('\n', end));
                };
                const QString path = folder.put("e", saved(head + first + rest));
                VERIFY_OK(addExpectations(path, {forkFails("É", "née", 3)}));
                const QString added = "\nfork failed*3 É\n    née\n";
                QCOMPARE(contents(path), saved(head + first + rest + added));
                VERIFY_OK(removeExpectation(path, readExpectations(path)->front()));
                QCOMPARE(contents(path), saved(head + "# inner\n" + rest + added));
            }
        }
        const QString latin = folder.put("latin", "# caf\xE9\n");
        VERIFY_OK(addExpectations(latin, {forkFails("A")}));
        QCOMPARE(contents(latin), "# caf\xE9\nfork failed A\n    why\n");
    }

    void aReasonStaysText() {
        const QString path = folder.path("new/known.txt");
        VERIFY_OK(addExpectations(path, {forkFails("A", "#12\r\nfork failed B\n \x1b")}));
        QCOMPARE(contents(path), "fork failed A\n    #12 fork failed B \\u001B\n");
    }

    void refusesWhatWouldNotBeReadBack() {
        const QString path = folder.put("kept", "# mine\n");
        Expectation comment = forkFails("A");
        comment.install = "#2";
        for (const Expectation& bad : {forkFails("A", " \n"), forkFails("A\n B"), forkFails("A "), comment})
            QVERIFY(!addExpectations(path, {forkFails("Good"), bad}));
        QCOMPARE(contents(path), "# mine\n");
        put(path, "half an ent");
        VERIFY_CONTAINS(addExpectations(path, {forkFails("A")}).error().message, "kept', line 1");
        QCOMPARE(contents(path), "half an ent");
        VERIFY_CONTAINS(addExpectations(folder.path(""), {forkFails("A")}).error().message, "cannot read");
    }

    void followsAFileThatChangedMeanwhile() {
        const QString path = folder.put("moved", "fork failed A\n why\n");
        const Expectation seen = readExpectations(path)->front();
        put(path, "fork failed B\n theirs\nfork failed A\n why\n");
        VERIFY_OK(removeExpectation(path, seen));
        VERIFY_OK(removeExpectation(path, seen));
        VERIFY_OK(removeExpectation(path, forkFails("B", "an earlier reason")));
        VERIFY_OK(addExpectations(path, {forkFails("B", "mine")}));
        QCOMPARE(contents(path), "fork failed B\n theirs\n");
        VERIFY_OK(addExpectations(path, {forkFails("B", "more rows", 2)}));
        QCOMPARE(contents(path), "fork failed*2 B\n    more rows\n");
    }

    void acceptingMakesAnyDivergenceKnownAndNothingStale() {
        QRandomGenerator random(7);
        int accepted = 0;
        for (int round = 0; round < 300; ++round) {
            std::vector<NamedReport> reports;
            for (const char* install : {"vanilla", "my fork", "next"}) {
                Report& report = reports.emplace_back(NamedReport{install}).report;
                for (const char* suite : {"One.dll", "Two.dll"}) {
                    for (int rows = random.bounded(reports.size() == 2 ? 1 : 0, 4); rows > 0; --rows)
                        report.results.push_back({.name = "Ns.C.M",
                                                  .className = "Ns.C",
                                                  .assembly = suite,
                                                  .outcome = Outcome(random.bounded(3))});
                }
            }
            const Parity before = compareInstalls(reports);
            std::vector<Expectation> entries = entriesAccepting(before.rows.at(0), before);
            const bool failsOnAll = std::ranges::all_of(
                before.rows[0].cells, [](const ParityCell& cell) { return cell.rows.failed > 0; });
            QCOMPARE(entries.empty(), failsOnAll || before.rows[0].agrees());
            for (Expectation& entry : entries)
                entry.reason = "why";
            const QString path = folder.put("accepted", "");
            VERIFY_OK(addExpectations(path, entries));
            const Parity after = compareInstalls(reports, {*readExpectations(path)});
            QCOMPARE(after.count(ParityRow::Status::Expected), entries.empty() ? 0 : 1);
            QVERIFY(after.stale.empty());
            accepted += !entries.empty() && entries[0].scenario.startsWith("[One] ") ? 1 : 0;
        }
        QVERIFY(accepted > 100);
    }
};

ATLAS_TEST(ExpectationsEditTest)
#include "expectations_edit_test.moc"
