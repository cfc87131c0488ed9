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

std::optional<Outcome> outcomeOf(const std::optional<TestResult>& result) {
    return result ? std::optional(result->outcome) : std::nullopt;
}

QString presenceName(std::optional<Outcome> outcome) {
    return outcome ? outcomeName(*outcome) : QStringLiteral("absent");
}

std::optional<Outcome> outcomeNamed(QStringView name) {
    for (const Outcome outcome : {Outcome::Passed, Outcome::Failed, Outcome::Skipped}) {
        if (name.compare(outcomeName(outcome), Qt::CaseInsensitive) == 0)
            return outcome;
    }
    return std::nullopt;
}

std::optional<Shard> parseShard(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    return shard.index >= 1 && shard.index <= shard.count ? std::optional(shard) : std::nullopt;
}

void Counts::add(Outcome outcome) {
    ++(outcome == Outcome::Passed ? passed : outcome == Outcome::Failed ? failed : skipped);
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
