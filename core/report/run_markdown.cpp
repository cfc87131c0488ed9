#include "core/report/run_markdown.h"

#include "core/base/text.h"
#include "core/report/markdown.h"
#include "core/results/run_failure.h"
#include "core/results/suites.h"

#include <QMap>

#include <algorithm>

namespace atlas {
namespace {

constexpr int shownMessageLines = 20;
constexpr int shownStackLines = 8;

struct SuiteTotals {
    QString name;
    Counts counts;
    Duration time{};
};

QList<SuiteTotals> totalsBySuite(const Report& report) {
    QMap<QString, SuiteTotals> suites;
    for (const TestResult& result : report.results) {
        SuiteTotals& suite = suites[suiteKey(result)];
        if (suite.name.isEmpty())
            suite.name = suiteName(result.assembly);
        suite.counts.add(result.outcome);
        suite.time += result.duration.value_or(Duration());
    }
    return suites.values();
}

QString runHeading(const Report& report) {
    const Counts counts = countOutcomes(report.results);
    const QString results = counts.total() > 0 ? countsText(counts) : "no scenarios ran";
    if (isAborted(report))
        return QString::fromUtf8("## ❌ Aborted: ") + results + '.';
    if (counts.failed > 0 || runFailure(report))
        return QString::fromUtf8("## ❌ Failed: ") + results + '.';
    if (counts.total() == 0)
        return QString::fromUtf8("## ✅ No scenarios fall to this shard.");
    return QString::fromUtf8(counts.passed > 0 ? "## ✅ Passed: " : "## ⚠️ Nothing passed: ") + results +
           '.';
}

/// Sorted, since the order in which workers finish differs from run to run.
std::vector<const TestResult*> resultsWith(Outcome outcome, const Report& report) {
    std::vector<const TestResult*> results;
    for (const TestResult& result : report.results) {
        if (result.outcome == outcome)
            results.push_back(&result);
    }
    std::ranges::stable_sort(
        results, {}, [](const TestResult* result) { return std::tie(result->assembly, result->name); });
    return results;
}

} // namespace

QString runMarkdown(const Report& report) {
    Markdown page("the TRX report");
    page.block(runHeading(report));
    if (report.shard)
        page.block(QString("Shard %1/%2.").arg(report.shard->index).arg(report.shard->count));

    const QList<SuiteTotals> suites = totalsBySuite(report);
    page.table("Suites", {"Suite", "Passed", "Failed", "Skipped", "Time"}, size_t(suites.size()),
               [&](size_t row) {
                   const auto& [name, counts, time] = suites[qsizetype(row)];
                   return QStringList{markdownLiteral(name), QString::number(counts.passed),
                                      QString::number(counts.failed), QString::number(counts.skipped),
                                      formatSeconds(time)};
               });

    if (const QString error = markdownCodeBlock(abortCause(report).value_or(""), shownMessageLines);
        !error.isEmpty())
        page.block("### The run's error\n\n" + error.trimmed());

    const auto titleOf = [several = suites.size() > 1](const TestResult& result) {
        return markdownLiteral(result.name) +
               (several ? " in " + markdownLiteral(suiteName(result.assembly)) : QString());
    };
    const auto failures = resultsWith(Outcome::Failed, report);
    page.section(QString("Failures (%1)").arg(failures.size()), failures.size(), [&](size_t at) {
        const TestResult& result = *failures[at];
        return "#### " + titleOf(result) + "\n\n" + markdownCodeBlock(result.message, shownMessageLines) +
               markdownCodeBlock(result.stack, shownStackLines);
    });
    const auto skips = resultsWith(Outcome::Skipped, report);
    page.table(QString("Skipped (%1)").arg(skips.size()), {"Test", "Reason"}, skips.size(), [&](size_t row) {
        return QStringList{titleOf(*skips[row]), markdownLiteral(firstLine(skips[row]->message))};
    });
    return page.text();
}

} // namespace atlas
