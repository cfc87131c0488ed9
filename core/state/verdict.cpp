#include "core/state/verdict.h"

namespace atlas {

Verdict verdictOf(const RunState& run, int install) {
    Verdict verdict;
    const auto addRunError = [&verdict](Cause cause, const QString& reason) {
        verdict.causes.insert(cause);
        verdict.runErrors += reason;
    };
    bool anyResult = false;
    bool complete = run.hasFinished();
    for (const Attempt& attempt : run.attempts()) {
        if (attempt.id().target.install != install || !attempt.stands())
            continue;
        anyResult = anyResult || attempt.counts.total() > 0;
        complete = complete && attempt.phase == Attempt::Phase::Ended && attempt.unreported.empty();
        for (const ScenarioResult& result : attempt.results) {
            if (result.test.outcome == Outcome::Failed)
                verdict.causes.insert(result.origin == Origin::Scenario ? Cause::ScenarioFailed
                                                                        : Cause::ScenarioNotRun);
        }
        if (attempt.end.death)
            verdict.causes.insert(Cause::WorkerDied);
        for (const OutsideFailure& error : attempt.errors)
            addRunError(Cause::RunnerError, attempt.id().className + ": " + error.message);
    }
    for (const Problem& problem : run.problems())
        addRunError(problem.cause, problem.text);
    if (!complete)
        addRunError(Cause::Unfinished, "The run did not finish.");
    else if (!anyResult && !run.isEmptyShard() && run.problems().empty())
        addRunError(Cause::NothingRan, "No scenarios ran.");
    return verdict;
}

Verdict verdictOf(const RunState& run) {
    Verdict whole = verdictOf(run, 0);
    for (int install = 1; install < run.installNames().size(); ++install) {
        Verdict part = verdictOf(run, install);
        whole.causes.merge(part.causes);
        whole.runErrors += part.runErrors;
    }
    whole.runErrors.removeDuplicates();
    return whole;
}

} // namespace atlas
