#include "app/commands.h"
#include "app/earlier_reports.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/diff/diff_formats.h"
#include "core/trx/trx_reader.h"

namespace atlas {
namespace {

void mentionProblem(Console& console, const QString& path, const DiffSide& side) {
    if (side.aborted)
        console.complain(
            QString("the run in '%1' was aborted%2")
                .arg(path, side.abortCause.isEmpty() ? QString() : ": " + firstLine(side.abortCause)));
    else if (side.ranNothing)
        console.complain(QString("the run in '%1' has no results").arg(path));
}

Expected<ExitCode> diffFiles(const Arguments& arguments, Console& console) {
    const DiffFormat format{.baselinePath = arguments.operands[0],
                            .candidatePath = arguments.operands[1],
                            .symmetric = arguments.has("symmetric"),
                            .allTests = arguments.has("json-tests")};
    auto reports =
        readTrxFiles(arguments.operands, format.allTests ? TrxDetail::Output : TrxDetail::Outcomes);
    if (!reports)
        return reports.error();
    // Left to the end of the process, which frees a large one far faster than its destructor.
    static const Diff* volatile kept = nullptr;
    kept = new Diff(diffReports(std::move(reports->front()), std::move(reports->back())));
    const Diff& diff = *kept;
    mentionProblem(console, format.baselinePath, diff.baseline);
    mentionProblem(console, format.candidatePath, diff.candidate);
    if (const int skips = diff.newSkips())
        console.complain(
            QString("%1 test(s) ran in the baseline and are skipped now; --markdown lists them").arg(skips));

    if (format.allTests || arguments.has("json")) {
        writeDiffJson(diff, format, [&console](const QByteArray& piece) { console.printBytes(piece); });
    } else {
        console.print(diffText(diff, format));
    }
    if (arguments.has("markdown")) {
        if (const Status written =
                writeFile(arguments.value("markdown"), diffMarkdown(diff, format).toUtf8());
            !written)
            return written.error();
    }
    return diffPasses(diff, format) ? ExitCode::Success : ExitCode::Failure;
}

Expected<ExitCode> runDiff(const Arguments& arguments, Console& console) {
    return EarlierReports(arguments, {}, arguments.operands).retractedUnless(diffFiles(arguments, console));
}

} // namespace

Command diffCommand() {
    return {
        .name = "diff",
        .operands = {"BASELINE", "CANDIDATE"},
        .summary = "Compares two TRX reports. New failures and vanished tests give exit 1.",
        .options = {{.name = "json", .help = "Print JSON instead of text."},
                    {.name = "json-tests", .help = "Print JSON, with every test of both sides."},
                    {.name = "symmetric", .help = "Fail on any difference, and on an empty or aborted side."},
                    {"markdown", Option::Takes::Text, "FILE", "Also write a CI job summary."}},
        .run = runDiff};
}

} // namespace atlas
