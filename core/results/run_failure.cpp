#include "core/results/run_failure.h"

#include <QRegularExpression>
#include <QSet>

namespace atlas {
namespace {

/// An error's lines, without what differs between two runs that fail alike.
QSet<QString> lastingLines(const QString& error) {
    static const QRegularExpression changing(R"([/\\]|^\W*\d|^\W*[[:xdigit:]-]{8,}+\W*$)");
    QSet<QString> lines{QString()};
    for (const QString& line : error.split('\n')) {
        QStringList words = line.simplified().split(' ');
        if (words.front() == "at")
            continue;
        words.removeIf([](const QString& word) { return word.contains(changing); });
        lines.insert(words.join(' '));
    }
    return lines;
}

} // namespace

bool isPartOfARun(const Report& report) {
    return report.shard && report.shard->count > 1;
}

bool ranNothing(const Report& report) {
    return report.results.empty() && !isPartOfARun(report);
}

std::optional<QString> runFailure(const Report& report) {
    if (!report.runError && ranNothing(report))
        return "No scenarios ran.";
    return report.runError;
}

std::optional<TestResult> abortedRunResult(const Report& report) {
    const auto cause = report.results.empty() ? runFailure(report) : abortCause(report);
    if (!cause)
        return std::nullopt;
    return TestResult{.name = abortedRunName.toString(), .className = "(run)", .message = *cause};
}

bool hasNewCause(const QString& cause, const QString& earlierCause) {
    return !lastingLines(earlierCause).contains(lastingLines(cause));
}

} // namespace atlas
