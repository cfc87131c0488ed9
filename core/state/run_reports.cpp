#include "core/state/run_reports.h"

#include "core/state/verdict.h"

#include <algorithm>

namespace atlas {

TestResult resultOfDeath(const WorkerDeath& death, const QString& className, const Target& target) {
    return {.name = workerResultName(className, death.kind),
            .className = className,
            .assembly = target.resultsAssembly(),
            .outcome = Outcome::Failed,
            .duration = Duration(),
            .start = death.at,
            .end = death.at,
            .message = death.details,
            .serverLog = death.serverLog};
}

std::vector<TestResult> resultsOf(const Attempt& attempt, const Target& target) {
    std::vector<TestResult> results;
    results.reserve(attempt.results.size());
    std::ranges::transform(attempt.results, std::back_inserter(results), &ScenarioResult::test);
    if (attempt.end.death)
        results.push_back(resultOfDeath(*attempt.end.death, attempt.id().className, target));
    return results;
}

Report reportOf(const RunState& run, int install, int firstRound) {
    Report report{.start = run.start(), .finish = run.finish(), .shard = run.shard()};
    QStringList notes;
    for (const Attempt* attempt : run.endedAttempts()) {
        if (attempt->id().target.install != install || attempt->id().round < firstRound)
            continue;
        if (!attempt->stands()) {
            notes += retryNote(attempt->id()) + ' ' + attempt->end.death->details;
            continue;
        }
        std::ranges::move(resultsOf(*attempt, run.target(attempt->id().target)),
                          std::back_inserter(report.results));
        if (!attempt->end.isolationSummary.isEmpty())
            notes += attempt->end.isolationSummary;
    }
    report.runOutput = notes.join('\n');
    if (const QStringList reasons = verdictOf(run, install).runErrors; !reasons.isEmpty())
        report.runError = reasons.join('\n');
    return report;
}

Report combinedReport(const RunState& run) {
    const QStringList installs = run.installNames();
    if (installs.size() == 1)
        return reportOf(run);
    Report combined{.start = run.start(), .finish = run.finish(), .shard = run.shard()};
    for (int install = 0; install < installs.size(); ++install) {
        const QString& name = installs[install];
        Report report = reportOf(run, install);
        for (TestResult& result : report.results)
            combined.results.emplace_back(std::move(result)).className.prepend(name + '.');
        if (!report.runOutput.isEmpty())
            combined.runOutput += name + ": " + report.runOutput + '\n';
        if (report.runError)
            combined.runError = combined.runError.value_or("") + name + ": " + *report.runError + '\n';
    }
    return combined;
}

QString retryNote(const AttemptId& id) {
    return QString("%1 was retried after its worker crashed in attempt %2.")
        .arg(id.className, QString::number(id.tryNumber));
}

} // namespace atlas
