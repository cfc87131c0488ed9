#include "core/results/run_failure.h"

namespace atlas {

bool ranNothing(const Report& report) {
    return report.results.empty() && !report.shard;
}

std::optional<QString> runFailure(const Report& report) {
    if (!report.runError && ranNothing(report))
        return "No scenarios ran.";
    return report.runError;
}

TestResult abortedRunResult(const QString& runError) {
    return {.name = "(run aborted)", .outcome = Outcome::Failed, .message = runError};
}

} // namespace atlas
