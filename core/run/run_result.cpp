#include "core/run/run_result.h"

#include "core/results/run_failure.h"

#include <algorithm>

namespace atlas {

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
    return counts().failed == 0 &&
           std::ranges::none_of(reports, [](const Report& report) { return bool(runFailure(report)); });
}

Report RunResult::combinedReport() const {
    const Report& first = reports.front();
    if (reports.size() == 1)
        return first;
    Report combined{.start = first.start, .finish = first.finish, .shard = first.shard};
    for (size_t target = 0; target < reports.size(); ++target) {
        const QString& install = targetNames[qsizetype(target)];
        const Report& report = reports[target];
        for (const TestResult& one : report.results)
            combined.results.emplace_back(one).className.prepend(install + '.');
        if (!report.runOutput.isEmpty())
            combined.runOutput += install + ": " + report.runOutput + '\n';
        if (report.runError)
            combined.runError = combined.runError.value_or("") + install + ": " + *report.runError + '\n';
    }
    return combined;
}

QString retryNote(const ClassRun& run) {
    return QString("%1 was retried after its worker crashed in attempt %2.")
        .arg(run.id.name, QString::number(run.attempt));
}

} // namespace atlas
