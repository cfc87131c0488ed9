#include "core/results/report.h"

#include <QSet>
#include <QStringList>

namespace atlas {
namespace {

/// The lines of a run's error that its results repeat. The run's error puts the class before each message,
/// and the result puts a phrase such as "The worker failed: " before the first.
QSet<QString> errorLinesShownBy(const std::vector<TestResult>& results) {
    QSet<QString> shown;
    for (const TestResult& result : results) {
        if (result.outcome != Outcome::Failed || !result.name.endsWith(u" (worker failed)"))
            continue;
        const QStringList lines = result.message.split('\n');
        shown.insert(result.className + ": " + lines.front().section(": ", 1));
        for (const QString& line : lines)
            shown << line << result.className + ": " + line;
    }
    return shown;
}

} // namespace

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

QString countsText(const Counts& counts) {
    QStringList parts;
    for (const auto& [count, outcome] :
         {std::pair(counts.passed, Outcome::Passed), std::pair(counts.failed, Outcome::Failed),
          std::pair(counts.skipped, Outcome::Skipped)}) {
        if (count > 0)
            parts += QString::number(count) + ' ' + outcomeName(outcome);
    }
    return parts.join(", ");
}

Counts countOutcomes(const std::vector<TestResult>& results) {
    Counts counts;
    for (const TestResult& result : results)
        counts.add(result.outcome);
    return counts;
}

std::optional<QString> abortCause(const Report& report) {
    if (!report.runError || report.runError->isEmpty())
        return report.runError;
    const QSet<QString> shown = errorLinesShownBy(report.results);
    QStringList lines = report.runError->split('\n');
    lines.removeIf([&shown](const QString& line) { return shown.contains(line); });
    return lines.isEmpty() ? std::nullopt : std::optional(lines.join('\n'));
}

bool isAborted(const Report& report) {
    return abortCause(report).has_value();
}

QString suiteName(const QString& assemblyPath) {
    const QString file =
        assemblyPath.mid(std::max(assemblyPath.lastIndexOf('/'), assemblyPath.lastIndexOf('\\')) + 1);
    return file.left(file.lastIndexOf('.'));
}

QString shortClassName(const QString& className) {
    return className.mid(className.lastIndexOf('.') + 1);
}

} // namespace atlas
