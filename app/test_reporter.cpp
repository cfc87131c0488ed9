#include "app/test_reporter.h"

#include "core/base/text.h"
#include "core/state/verdict.h"

#include <QDir>

namespace atlas {
namespace {

using Colour = Console::Colour;

constexpr size_t mostBriefs = 50;

QString counted(qsizetype count, const char* one, const char* many) {
    return QString::number(count) + ' ' + (count == 1 ? one : many);
}

/// "1 failed, 12 passed", without what there is none of.
QString briefCounts(const Counts& counts) {
    QStringList parts;
    for (const auto& [count, word] :
         {std::pair(counts.failed, " failed"), {counts.passed, " passed"}, {counts.skipped, " skipped"}}) {
        if (count > 0)
            parts += QString::number(count) + word;
    }
    return parts.join(", ");
}

/// The first lines, each of a length that a screen can show.
QString briefly(QStringList lines, qsizetype mostLines) {
    constexpr qsizetype longestLine = 500;
    if (const qsizetype more = lines.size() - mostLines; more > 1)
        lines = lines.first(mostLines) << "(" + counted(more, "more line", "more lines") + ')';
    for (QString& line : lines) {
        if (line.size() > longestLine)
            line = line.left(longestLine - (line[longestLine - 1].isHighSurrogate() ? 1 : 0)) + "...";
    }
    return indentedDetail(lines.join('\n'));
}

} // namespace

TestReporter::TestReporter(Console& console, QStringList suiteLabels, RerunCommand rerunCommand)
    : console_(console), suiteLabels_(std::move(suiteLabels)), rerunCommand_(std::move(rerunCommand)) {
    if (!githubWorkspace_)
        return;
    const GithubCommandPause pause = githubCommandPause();
    console_.print(pause.begin);
    endOfGithubPause_ = pause.end;
}

TestReporter::~TestReporter() {
    resumeGithubCommands();
}

void TestReporter::observe(const RunEvent& event, const RunState& run) {
    if (std::holds_alternative<RunStarted>(event))
        printStart(run);
    else if (const auto* finished = std::get_if<ClassFinished>(&event))
        printClassEnd(run.attempt(finished->id));
}

void TestReporter::printStart(const RunState& run) {
    QSet<QString> classNames;
    QSet<int> suites;
    for (const Attempt& attempt : run.attempts()) {
        suites += attempt.id().target.suite;
        (classNames.contains(attempt.id().className) ? sharedClassNames_ : classNames) +=
            attempt.id().className;
    }
    QString install;
    for (const Target& target : run.targets()) {
        if (target.suite->scenarios.empty())
            console_.complain(suiteLabels_[target.id.suite] + " has no tests");
        if (target.suite->hasHarness && suites.contains(target.id.suite))
            install = " on " + target.installName;
    }
    if (!suites.isEmpty())
        console_.print(QString("Running %1 in %2 of %3%4, with %5\n")
                           .arg(counted(run.total(), "test", "tests"),
                                counted(qsizetype(run.attempts().size()), "class", "classes"),
                                counted(suites.size(), "suite", "suites"), install,
                                counted(run.workers(), "worker", "workers")));
}

void TestReporter::printClassEnd(const Attempt& attempt) {
    if (!attempt.slot)
        return;
    QString word = console_.paint("PASS ", Colour::Green);
    QString facts = briefCounts(attempt.counts);
    if (!attempt.stands()) {
        word = console_.paint("RETRY", Colour::Yellow);
        facts = "its worker crashed";
    } else if (attempt.isRed()) {
        word = console_.paint("FAIL ", Colour::Red);
        if (attempt.end.death)
            facts += ", its worker " + workerFailureVerb(attempt.end.death->kind);
        else if (!attempt.errors.empty())
            facts += ", " + counted(qsizetype(attempt.errors.size()), "error", "errors");
    } else if (attempt.counts.passed == 0) {
        word = console_.paint("SKIP ", Colour::Yellow);
    }
    console_.print(word + ' ' + visibleLine(attempt.id().className) +
                   suiteTag(attempt.id().className, attempt.id().target) + "  " +
                   console_.paint(facts + " in " + formatSeconds(attempt.wallClock()), Colour::Dim) + '\n');
}

void TestReporter::summarise(const RunState& run) {
    std::vector<FailureBrief> failures = failureBriefs(run);
    const qsizetype unlisted = qsizetype(failures.size()) - qsizetype(mostBriefs);
    failures.resize(std::min(failures.size(), mostBriefs));
    for (const FailureBrief& failure : failures)
        console_.print('\n' + failureText(failure));
    if (unlisted > 0)
        console_.print('\n' + counted(unlisted, "more failure is", "more failures are") +
                       " not shown. A report, such as that of --trx, has them all.\n");
    console_.print('\n' + verdictText(run));
    resumeGithubCommands();
    for (size_t at = 0; githubWorkspace_ && at < failures.size(); ++at)
        console_.print(githubAnnotation(failures[at], *githubWorkspace_));
}

QString TestReporter::failureText(const FailureBrief& failure) const {
    constexpr int messageLines = 15;
    constexpr int frameLines = 5;
    QString text = console_.paint("FAIL ", Colour::Red) + visibleLine(failure.title) +
                   suiteTag(failure.className, failure.target);
    if (failure.alike > 0)
        text += QString(", and %1 more of its class alike").arg(failure.alike);
    text += '\n' + briefly(failure.message.trimmed().split('\n'), messageLines);
    const QString here = QDir::toNativeSeparators(QDir::currentPath() + '/');
    text += briefly(QStringList(failure.frames).replaceInStrings(' ' + here, " "), frameLines);
    for (const auto& [label, path] :
         {std::pair("Server log: ", failure.serverLog), {"Console: ", failure.consoleLog}}) {
        if (!path.isEmpty())
            text += indentedDetail(label + QDir::toNativeSeparators(path));
    }
    return text + indentedDetail("Rerun: " + rerunCommand_(failure));
}

QString TestReporter::verdictText(const RunState& run) const {
    const Verdict verdict = verdictOf(run);
    if (verdict.has(Cause::NothingRan))
        return console_.paint("Failed: no tests matched the selection", Colour::Red) + '\n';
    if (run.isEmptyShard() && verdict.isGreen())
        return "No tests fall to this shard; the others have them all.\n";

    QString text;
    for (const Problem& problem : run.problems())
        text += visibleLine(problem.text) + '\n';
    qsizetype notRun = 0;
    qsizetype retries = 0;
    for (const Attempt& attempt : run.attempts()) {
        retries += attempt.stands() ? 0 : 1;
        notRun += attempt.stands()
                      ? std::ranges::count(attempt.results, Origin::NotRun, &ScenarioResult::origin)
                      : 0;
    }
    QStringList facts{briefCounts(run.counts())};
    if (notRun > 0)
        facts += counted(notRun, "of the failures was not run", "of the failures were not run");
    if (run.runnerErrors() > 0)
        facts += counted(run.runnerErrors(), "error outside the tests", "errors outside the tests");
    if (retries > 0)
        facts += counted(retries, "crash was retried", "crashes were retried");
    facts.removeAll(QString());
    const QString line =
        (facts.isEmpty() ? "nothing ran" : facts.join("; ")) + " (" + formatSeconds(run.wallClock()) + ')';
    if (!verdict.isGreen())
        return text + console_.paint("Failed: " + line, Colour::Red) + '\n';
    return (run.counts().passed > 0 ? console_.paint("Passed: " + line, Colour::Green)
                                    : console_.paint("All skipped: " + line, Colour::Yellow)) +
           '\n';
}

QString TestReporter::suiteTag(const QString& className, TargetId target) const {
    return sharedClassNames_.contains(className) ? " [" + visibleLine(suiteLabels_[target.suite]) + ']'
                                                 : QString();
}

void TestReporter::resumeGithubCommands() {
    console_.print(std::exchange(endOfGithubPause_, {}));
}

} // namespace atlas
