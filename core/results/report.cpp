#include "core/results/report.h"

namespace atlas {

QString outcomeName(Outcome outcome) {
    switch (outcome) {
    case Outcome::Passed:
        return QStringLiteral("passed");
    case Outcome::Skipped:
        return QStringLiteral("skipped");
    case Outcome::Failed:
        break;
    }
    return QStringLiteral("failed");
}

std::optional<Shard> parseShard(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    return shard.index >= 1 && shard.index <= shard.count ? std::optional(shard) : std::nullopt;
}

void Counts::add(Outcome outcome, int amount) {
    (outcome == Outcome::Passed ? passed : outcome == Outcome::Failed ? failed : skipped) += amount;
}

Counts countOutcomes(const std::vector<TestResult>& results) {
    Counts counts;
    for (const TestResult& result : results)
        counts.add(result.outcome);
    return counts;
}

bool isAborted(const Report& report) {
    return report.runError && countOutcomes(report.results).failed == 0;
}

QString shortClassName(const QString& className) {
    return className.mid(className.lastIndexOf('.') + 1);
}

} // namespace atlas
