#include "core/run/run_result.h"

#include <algorithm>

namespace atlas {

int RunStarted::scenarioCount() const {
    int count = 0;
    for (const PlannedClass& planned : classes)
        count += int(planned.scenarios.size());
    return count;
}

Counts RunResult::counts() const {
    Counts counts;
    for (const Report& report : reports) {
        for (const TestResult& result : report.results)
            counts.add(result.outcome);
    }
    return counts;
}

Duration RunResult::classTime() const {
    Duration sum{};
    for (const ClassRun& run : classes)
        sum += run.wallClock;
    return sum;
}

double RunResult::speedup() const {
    return wallClock > Duration() ? toSeconds(classTime()) / toSeconds(wallClock) : 0;
}

bool RunResult::succeeded() const {
    const Counts all = counts();
    return !startError && !stopped && runnerErrors == 0 && all.failed == 0 && (all.total() > 0 || emptyShard);
}

QString retryNote(const ClassRun& run) {
    return QString("%1 was retried after its worker crashed in attempt %2.")
        .arg(run.id.name, QString::number(run.attempt));
}

} // namespace atlas
