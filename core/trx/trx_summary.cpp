#include "core/trx/trx_summary.h"

#include "core/results/run_failure.h"
#include "core/trx/trx_document.h"
#include "core/trx/trx_values.h"

#include <QStringList>

namespace atlas {
namespace {

/// xUnit's adapter and Microsoft.Testing.Platform log an error of the run for an ordinary failed test too.
bool onlyRepeatsAFailure(const QString& text) {
    return (text.startsWith("[xUnit.net ") && text.trimmed().endsWith("[FAIL]")) ||
           text.startsWith("Exit code indicates failure: '2'");
}

/// Some versions of VSTest log the end of their host as a mere warning.
bool tellsOfACrash(const QString& text) {
    return text.contains("Test host process crashed") || text.contains("test run was aborted");
}

std::optional<QString> statedError(pugi::xml_node summary, bool aResultFailed) {
    const QString outcome = QString(summary.attribute("outcome").value()).trimmed().toLower();
    const bool unfinished = outcome == "aborted" || outcome == "disconnected" || outcome == "inprogress";
    if (!unfinished && outcome != "failed" && outcome != "error" && outcome != "timeout")
        return std::nullopt;
    QStringList errors;
    QStringList remarks;
    for (const pugi::xml_node info : childNamed(summary, "RunInfos").children()) {
        const pugi::xml_node wrapped = childNamed(info, "Text");
        const QString text = textOf(wrapped ? wrapped : info);
        if (info.type() != pugi::node_element || (aResultFailed && onlyRepeatsAFailure(text)))
            continue;
        const bool isError = parseTrxOutcome(info.attribute("outcome").value()) == Outcome::Failed;
        (isError || tellsOfACrash(text) ? errors : remarks) += text;
    }
    if (aResultFailed && errors.isEmpty() && !unfinished)
        return std::nullopt;
    return (errors.isEmpty() ? remarks : errors).join('\n');
}

/// Counters that are higher than the results mean that some results never reached the file.
std::optional<QString> lostResults(pugi::xml_node counters, const Counts& listed) {
    const qint64 total = counters.attribute("total").as_int();
    qint64 failed = 0;
    for (const char* name : {"failed", "error", "timeout", "aborted", "disconnected"})
        failed += counters.attribute(name).as_int();
    if (total <= listed.total() && failed <= listed.failed)
        return std::nullopt;
    return QString("The report counts %1 result(s) and %2 failure(s), but lists %3 and %4.")
        .arg(total)
        .arg(failed)
        .arg(listed.total())
        .arg(listed.failed);
}

} // namespace

void readRunError(pugi::xml_node summary, Report& report) {
    const Counts listed = countOutcomes(report.results);
    report.runError = statedError(summary, listed.failed > 0);
    if (const auto lost = lostResults(childNamed(summary, "Counters"), listed))
        report.runError = report.runError.value_or("").isEmpty() ? *lost : *report.runError + '\n' + *lost;
    std::erase_if(report.results, [&report](const TestResult& result) {
        const bool standsForTheRun = result.outcome == Outcome::Failed && result.name == abortedRunName;
        if (standsForTheRun && !report.runError)
            report.runError = result.message;
        return standsForTheRun;
    });
}

} // namespace atlas
