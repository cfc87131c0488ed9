#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_copy.h"

#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

/// Holds our results and our selection against those of the real `dotnet test`.
class AgreementTest : public QObject {
    Q_OBJECT

    static QStringList theirs(const QString& assembly, const QString& trx, const QStringList& more,
                              const Environment& environment) {
        QFile::remove(trx);
        runProgram("dotnet",
                   QStringList{"test", assembly, "--logger", "trx;LogFileName=" + trx, "--results-directory",
                               trx + ".d"} +
                       more,
                   environment);
        const auto report = readTrx(trx);
        return report ? verdicts(*report) : QStringList(report.error().message);
    }

private slots:
    void sameNamesAndOutcomes() {
        const Rig rig("Ordinary");
        const QStringList expected = theirs(rig.assembly(), rig.path("theirs.trx"), {}, rig.environment);
        QCOMPARE(expected.size(), 16);
        QCOMPARE(verdicts(rig.run({})), expected);
        rig.run({"--parallel", "2", "--trx", rig.path("ours.trx")});
        QCOMPARE(verdicts(*readTrx(rig.path("ours.trx"))), expected);
        QCOMPARE(runAtlas({"diff", rig.path("theirs.trx"), rig.path("ours.trx")}).exitCode, 0);
        QCOMPARE(verdicts(rig.run({"--rerun-failed", rig.path("theirs.trx")})).filter("FAIL"),
                 expected.filter("FAIL"));
    }

    void sameOnTheSample() {
        const SampleCopy sample;
        const QStringList expected =
            theirs(sample.assembly(), sample.path("theirs.trx"), {}, sample.on("vanilla"));
        QCOMPARE(expected.size(), 25);
        const Finished run = runAtlas({"run", sample.assembly()}, sample.on("vanilla"));
        QCOMPARE(verdicts(run), expected);
        QCOMPARE(run.exitCode, 0);
    }

    void sameProcess() {
        Rig rig("Probe");
        rig.environment.insert(
            {{"LC_ALL", "de_DE.UTF-8"}, {"DOTNET_CLI_UI_LANGUAGE", "fr"}, {"DOTNET_ROOT", {}}});
        const auto findings = [&rig] {
            QStringList lines =
                QString(contents(rig.path("witness/findings"))).split('\n', Qt::SkipEmptyParts);
            QFile::remove(rig.path("witness/findings"));
            lines.removeDuplicates();
#ifdef Q_OS_WIN
            // A worker's console is UTF-8 on purpose, so that what it prints can be read.
            lines.replaceInStrings(QRegularExpression("(encodings: .*?, ).*"), "\\1");
#endif
            lines.sort();
            return lines;
        };
        const QStringList expected = theirs(rig.assembly(), rig.path("theirs.trx"), {}, rig.environment);
        const QStringList expectedFindings = findings();
        QCOMPARE(expected.filter("FAIL"), (QStringList{"FAIL Probe.Assertions.DebugAssertFails",
                                                       "FAIL Probe.Assertions.TraceFailFails"}));
        QCOMPARE(expected.size(), 16);
        QCOMPARE(expectedFindings.size(), 30);
        for (const QStringList& mode : {QStringList(), QStringList{"--parallel", "2"}}) {
            const Finished run = rig.run(mode);
            QCOMPARE(verdicts(run), expected);
            QCOMPARE(findings(), expectedFindings);
            VERIFY_CONTAINS(detailsOf(run, "DebugAssertFails"), "the count is negative");
        }
    }

    void sameSelection_data() {
        QTest::addColumn<QString>("expression");
        for (const char* expression : {"chests", "FullyQualifiedName=Ordinary.Doors.Swings_Wide",
                                       "fullyqualifiedname~doors+nested|Area=storage&Speed!=Fast",
                                       "(Speed=Glacial|DisplayName~east)&FullyQualifiedName!~Opens",
                                       R"(DisplayName~\(laut\) \& quietscht)", "Speed!~a",
                                       " Speed ~ low | Unknown = x ", "Unknown!=x&FullyQualifiedName~Rows"})
            QTest::newRow(expression) << expression;
    }
    void sameSelection() {
        QFETCH(QString, expression);
        const Rig rig("Ordinary");
        const QStringList expected =
            theirs(rig.assembly(), rig.path("theirs.trx"), {"--filter", expression}, rig.environment);
        QVERIFY(!expected.isEmpty() && expected.size() < 16);
        QCOMPARE(verdicts(rig.run({"--where", expression})), expected);
    }
};

ATLAS_TEST(AgreementTest)
#include "agreement_test.moc"
