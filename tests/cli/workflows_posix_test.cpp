#include "core/base/json.h"
#include "core/trx/trx_reader.h"
#include "tests/support/registry.h"
#include "tests/support/sample_copy.h"

#include <QDir>
#include <QRegularExpression>

using namespace atlas;
using namespace atlas::test;

/// Runs the commands of docs/examples in a copy of the sample, as on their first use. GitHub's own actions
/// are left out: all jobs share one folder, and so their artifacts.
class WorkflowsTest : public QObject {
    Q_OBJECT

    std::optional<SampleCopy> sample_;

    /// The `run:` scripts of a job, or of a whole file. Each is on its line, or in a folded block.
    static QStringList scriptsOf(const QString& file, const QString& job = {}) {
        QString text = contents(sourcePath(file));
        if (!job.isEmpty())
            text = QRegularExpression("\n  " + job + ":\n((?:(?:   .*)?\n)+)").match(text).captured(1);
        static const QRegularExpression script(R"(\n( +)(?:- |  )run: (?:>((?:\n\1   +.*)+)|(.*)))");
        QStringList scripts;
        for (const QRegularExpressionMatch& match : script.globalMatch(text))
            scripts += (match.captured(2) + match.captured(3)).simplified();
        return scripts;
    }

    /// What failed; empty if nothing did.
    QString run(const QStringList& scripts, const QMap<QString, QString>& replacements = {}) const {
        for (QString script : scripts) {
            for (const auto& [from, to] : replacements.asKeyValueRange())
                script.replace(from, to);
            QProcess shell;
            shell.setWorkingDirectory(sample_->path(""));
            startProgram(shell, "bash", {"-e", "-c", script},
                         {{"PATH", contents(sample_->path("GITHUB_PATH")).trimmed() + ':' +
                                       qEnvironmentVariable("PATH")},
                          {"VINTAGE_STORY", {}},
                          {"XDG_CACHE_HOME", sample_->path("cache")},
                          {"GITHUB_ACTIONS", "true"},
                          {"GITHUB_ACTION_PATH", sourcePath("packaging/github")},
                          {"RUNNER_TEMP", sample_->path("runner")},
                          {"GITHUB_PATH", sample_->path("GITHUB_PATH")},
                          {"GITHUB_OUTPUT", put(sample_->path("GITHUB_OUTPUT"), "")},
                          {"GITHUB_STEP_SUMMARY", put(sample_->path("GITHUB_STEP_SUMMARY"), "")}});
            if (const Finished step = finishProgram(shell); step.exitCode != 0)
                return script + '\n' + step.out + step.err;
        }
        return scripts.isEmpty() ? "there are no scripts" : "";
    }

    size_t resultsIn(const QString& trx) const {
        const auto report = readTrx(sample_->path(trx));
        return report ? report->results.size() : 0;
    }

private slots:
    void initTestCase() {
        sample_.emplace();
        // The action's cache holds atlas already, which spares the test a second build of it.
        QDir().mkpath(sample_->path("runner"));
        QVERIFY(QFile::link(buildPath(""), sample_->path("runner/atlas-explorer")));
        QCOMPARE(run(scriptsOf("packaging/github/action.yaml")), "");
        QCOMPARE(run({"[[ $(command -v atlas) == \"$RUNNER_TEMP\"/* ]]"}), "");
    }

    void oneMachine() {
        QCOMPARE(run(scriptsOf("docs/examples/one-machine.yml", "test")), "");
        QCOMPARE(resultsIn("out/results.trx"), 45);
        VERIFY_CONTAINS(contents(sample_->path("GITHUB_STEP_SUMMARY")), "Beekeeping.Tests");
    }

    void aPlannedMatrix() {
        const QString file = "docs/examples/planned-matrix.yml";
        // The first use has no timings. The second has, and a budget that the small sample cannot meet.
        for (const auto& [budget, isSplit] : {std::pair("240", false), {"3", true}}) {
            QVERIFY(QDir(sample_->path("out")).removeRecursively());
            QCOMPARE(run(scriptsOf(file, "plan"), {{"240", budget}}), "");
            const QByteArray plan = contents(sample_->path("GITHUB_OUTPUT"));
            QVERIFY(plan.startsWith("plan="));
            const Json shards = Json::parse(plan.mid(5).toStdString())["shards"];
            QCOMPARE(shards.size() > 1, isSplit);
            for (size_t index = 0; index < shards.size(); ++index) {
                QCOMPARE(
                    run(scriptsOf(file, "shard"), {{"${{ matrix.shard }}", shards[index].get<QString>()},
                                                   {"${{ strategy.job-index }}", QString::number(index)}}),
                    "");
            }
            QCOMPARE(run(scriptsOf(file, "report")), "");
            QCOMPARE(resultsIn("timings.trx"), 45);
        }
    }

    void theStepForAFork() {
        QCOMPARE(run(QString(contents(sourcePath("docs/ci.md")))
                         .split('\n')
                         .filter(QRegularExpression("^atlas parity"))),
                 "");
        QCOMPARE(resultsIn("out/fork.trx"), 45);
    }

    void severalGameVersions() {
        QDir().mkpath(sample_->path("cache/atlas-explorer/installs"));
        VERIFY_OK(
            copyFolder(sample_->install("vanilla"), sample_->path("cache/atlas-explorer/installs/1.22.3")));
        QVERIFY(QDir(sample_->path("out")).removeRecursively());
        QCOMPARE(
            run(scriptsOf("docs/examples/game-versions.yml", "test"), {{"${{ matrix.game }}", "1.22.3"}}),
            "");
        QCOMPARE(resultsIn("out/results.trx"), 45);
    }
};

ATLAS_TEST(WorkflowsTest)
#include "workflows_posix_test.moc"
