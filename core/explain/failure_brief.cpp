#include "core/explain/failure_brief.h"

#include "core/state/run_reports.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

/// The frames that have a source line, or else all but those of .NET, xUnit and the harness.
QStringList usersFrames(const QString& stack) {
    static const QRegularExpression plumbing(
        R"(^(\S+ (System|Microsoft|Xunit|Atlas)\.|\S+ InvokeStub_|---))");
    QStringList own;
    QStringList withSource;
    for (const QString& line : stack.split('\n')) {
        const QString frame = line.trimmed();
        if (frame.isEmpty() || frame.contains(plumbing))
            continue;
        own += frame;
        if (sourceLinkIn(frame))
            withSource += frame;
    }
    return withSource.isEmpty() ? own : withSource;
}

FailureBrief briefOf(const TestResult& failure, const Attempt& attempt) {
    FailureBrief brief{.target = attempt.id().target,
                       .title = failure.name,
                       .message = failure.message,
                       .frames = usersFrames(failure.stack),
                       .serverLog = failure.serverLog,
                       .className = attempt.id().className};
    brief.locations = sourceLocationsIn(brief.frames.join('\n'));
    if (brief.serverLog.isEmpty() && !attempt.end.serverLogs.isEmpty())
        brief.serverLog = attempt.end.serverLogs.last();
    if (brief.serverLog.isEmpty() || attempt.end.death)
        brief.consoleLog = attempt.end.consoleLog;
    return brief;
}

void addPlaceOf(const Scenario& scenario, FailureBrief& brief) {
    if (!scenario.sourceFile.isEmpty())
        brief.locations.push_back({scenario.sourceFile, scenario.sourceLine});
}

void addScenarioFailures(std::vector<FailureBrief>& briefs, const Attempt& attempt, const Suite& suite) {
    QHash<QString, size_t> byWords;
    for (const auto& [scenario, origin, test] : attempt.results) {
        if (test.outcome != Outcome::Failed || origin == Origin::NotRun || origin == Origin::Interrupted)
            continue;
        const QString words = test.message + test.stack;
        if (byWords.contains(words)) {
            ++briefs[byWords[words]].alike;
        } else {
            byWords[words] = briefs.size();
            briefs.push_back(briefOf(test, attempt));
            if (scenario >= 0)
                addPlaceOf(suite.scenarios[size_t(scenario)], briefs.back());
        }
        QStringList& methods = briefs[byWords[words]].methods;
        if (scenario >= 0 && (methods.isEmpty() || methods.last() != test.method))
            methods += test.method;
    }
}

/// Adds the scenarios that were running when the worker died.
void addRunning(const Attempt& attempt, const Suite& suite, FailureBrief& brief) {
    for (const auto& [scenario, origin, test] : attempt.results) {
        if (origin != Origin::Interrupted)
            continue;
        brief.message.prepend(test.name + " was running.\n");
        if (scenario >= 0)
            addPlaceOf(suite.scenarios[size_t(scenario)], brief);
    }
}

/// `deaths` holds the brief of each dead worker so far, by its scratch folder.
void addClassFailures(std::vector<FailureBrief>& briefs, QHash<QString, size_t>& deaths,
                      const Attempt& attempt, const Target& target) {
    const QString& className = attempt.id().className;
    const Scenario& first = target.suite->scenarios[size_t(attempt.plan.scenarios.front())];
    for (const OutsideFailure& error : attempt.errors) {
        briefs.push_back(briefOf({.name = className + " (failed outside its scenarios)",
                                  .message = error.message,
                                  .stack = error.stack},
                                 attempt));
        addPlaceOf(first, briefs.back());
    }
    // A worker that only "failed" because of those errors has nothing to add to them.
    const auto& death = attempt.end.death;
    if (!death || (!attempt.errors.empty() && death->details.contains(attempt.errors.front().message)))
        return;
    const bool shared = target.isolation != Isolation::ProcessPerClass;
    if (!deaths.contains(attempt.scratch)) {
        deaths[attempt.scratch] = briefs.size();
        FailureBrief& brief = briefs.emplace_back(
            briefOf(resultOfDeath(*death, shared ? target.suite->name : className, target), attempt));
        if (shared) {
            brief.className.clear();
            brief.message.prepend("The suite's tests share a process, so any of them may be the cause.\n");
        }
    }
    FailureBrief& brief = briefs[deaths[attempt.scratch]];
    addRunning(attempt, *target.suite, brief);
    if (!shared)
        addPlaceOf(first, brief);
}

} // namespace

std::vector<FailureBrief> failureBriefs(const RunState& run) {
    std::vector<const Attempt*> red = run.endedAttempts();
    std::erase_if(red, [](const Attempt* attempt) { return !attempt->stands() || !attempt->isRed(); });
    std::ranges::stable_sort(red, {}, [](const Attempt* attempt) {
        return std::tie(attempt->id().target, attempt->id().className);
    });
    std::vector<FailureBrief> briefs;
    QHash<QString, size_t> deaths;
    for (const Attempt* attempt : red) {
        const Target& target = run.target(attempt->id().target);
        addScenarioFailures(briefs, *attempt, *target.suite);
        addClassFailures(briefs, deaths, *attempt, target);
    }
    return briefs;
}

} // namespace atlas
