#include "app/commands.h"
#include "app/earlier_reports.h"
#include "app/report_writer.h"
#include "core/base/text.h"
#include "core/report/junit_writer.h"
#include "core/results/merge.h"
#include "core/results/run_failure.h"
#include "core/trx/trx_reader.h"
#include "core/trx/trx_writer.h"

namespace atlas {
namespace {

Expected<ExitCode> mergeFiles(const Arguments& arguments, Console& console) {
    auto reports = readTrxFiles(arguments.operands);
    if (!reports)
        return reports.error();
    const auto merged = mergeReports(std::move(*reports), arguments.operands);
    if (!merged)
        return merged.error();

    const Counts counts = countOutcomes(merged->results);
    console.print(QString("Merged %1 report(s). Total: %2, Passed: %3, Failed: %4, Skipped: %5\n")
                      .arg(arguments.operands.size())
                      .arg(counts.total())
                      .arg(counts.passed)
                      .arg(counts.failed)
                      .arg(counts.skipped));
    if (const auto failure = runFailure(*merged))
        console.complain("the merged run is marked as failed. " + firstLine(*failure));

    ReportWriter files(arguments, console);
    files.write("out", "TRX report", std::bind_front(writeTrx, std::cref(*merged)));
    files.write("junit", "JUnit report", std::bind_front(writeJunit, std::cref(*merged)));
    return files.allWritten() ? ExitCode::Success : ExitCode::Failure;
}

Expected<ExitCode> runMerge(const Arguments& arguments, Console& console) {
    return EarlierReports(arguments, {arguments.value("out")}, arguments.operands)
        .retractedUnless(mergeFiles(arguments, console));
}

} // namespace

Command mergeCommand() {
    return {.name = "merge",
            .operands = {"REPORT..."},
            .summary = "Joins TRX reports, such as those of shards. A missing or repeated part is exit 2.",
            .options = {{"out", Option::Takes::Text, "FILE", "The TRX report to write.", true},
                        {"junit", Option::Takes::Text, "FILE", "Also write JUnit XML."}},
            .run = runMerge};
}

} // namespace atlas
