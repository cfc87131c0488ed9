#include "app/commands.h"
#include "app/earlier_reports.h"
#include "app/report_writer.h"
#include "app/run_driver.h"
#include "app/run_options.h"
#include "app/text_reporter.h"
#include "core/base/files.h"
#include "core/parity/parity_formats.h"
#include "core/run/parity_run.h"
#include "core/staging/install.h"
#include "core/state/run_reports.h"
#include "core/trx/trx_writer.h"

#include <QRegularExpression>

namespace atlas {
namespace {

Expected<std::vector<Target>> targetsFrom(const Arguments& arguments) {
    // The name becomes a file name, a column heading and a word of the expectations file.
    static const QRegularExpression install(R"(^(\w[\w.+-]*)=(.+)$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression variable("^([^:=]+):([^=]+)=(.*)$",
                                             QRegularExpression::DotMatchesEverythingOption);
    std::vector<Target> targets;
    const auto named = [&targets](const QString& name) {
        return std::ranges::find_if(targets, [&name](const Target& t) {
            return t.installName.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    for (const QString& text : arguments.values("install")) {
        const QRegularExpressionMatch parts = install.match(text);
        if (!parts.hasMatch())
            return Error{
                QString("--install takes NAME=DIR, with a NAME of letters, digits and . _ + -, not '%1'")
                    .arg(text)};
        if (named(parts.captured(1)) != targets.end())
            return Error{QString("two installs are named '%1'").arg(parts.captured(1))};
        const auto folder = checkInstall(parts.captured(2));
        if (!folder)
            return Error{QString("install '%1': %2").arg(parts.captured(1), folder.error().message)};
        targets.push_back({.id = {.install = int(targets.size())},
                           .installName = parts.captured(1),
                           .assembly = absolutePath(arguments.operands.first()),
                           .install = *folder,
                           .isolation = Isolation::ProcessPerClass});
    }
    if (targets.size() < 2)
        return Error{"'parity' needs --install NAME=DIR at least twice; the first is the baseline"};
    for (const QString& text : arguments.values("env")) {
        const QRegularExpressionMatch parts = variable.match(text);
        if (!parts.hasMatch())
            return Error{QString("--env takes NAME:KEY=VALUE, not '%1'").arg(text)};
        const auto target = named(parts.captured(1));
        if (target == targets.end())
            return Error{
                QString("--env names the install '%1', which no --install gives").arg(parts.captured(1))};
        if (QStringList{"VINTAGE_STORY", "TMPDIR", "TMP", "TEMP"}.contains(parts.captured(2)))
            return Error{
                QString("--env cannot set %1, which atlas sets for each worker").arg(parts.captured(2))};
        target->environment[parts.captured(2)] = parts.captured(3);
    }
    return targets;
}

Expected<ExitCode> compareOnInstalls(const Arguments& arguments, Console& console) {
    const auto targets = targetsFrom(arguments);
    if (!targets)
        return targets.error();
    const auto selection = selectionFrom(arguments, console);
    if (!selection)
        return selection.error();
    const auto expectations = readExpectations(arguments.value("expect"));
    if (!expectations)
        return expectations.error();

    RunDriver driver(console);
    RunPlan plan = parallelPlan(arguments, *selection, std::max(defaultWorkerCount(), int(targets->size())));
    plan.targets = *targets;
    const auto copies = moveToPrivateCopies(plan.targets);
    if (!copies)
        return copies.error();

    const bool json = arguments.has("json");
    TextReporter reporter(console, TextReporter::Layout::Parallel,
                          json ? TextReporter::Stream::Error : TextReporter::Stream::Out);
    const auto finished =
        driver.run(plan, std::bind_front(&TextReporter::observe, &reporter),
                   json ? RunDriver::ShowProgress::Never : RunDriver::ShowProgress::OnTerminal);
    if (!finished)
        return finished.error();
    const RunState& run = **finished;
    const Parity parity = compareRun(run, *expectations);
    console.printBytes(json ? parityJson(parity) : ('\n' + parityText(parity)).toUtf8());

    ReportWriter files(arguments, console, json);
    const QStringList installs = run.installNames();
    for (int install = 0; install < installs.size(); ++install) {
        files.write(
            "out", "TRX report", [&](const QString& path) { return writeTrx(reportOf(run, install), path); },
            '/' + installs[install] + ".trx");
    }
    files.write("markdown", "Markdown summary",
                [&parity](const QString& path) { return writeFile(path, parityMarkdown(parity).toUtf8()); });
    files.writeWorkerFiles(run);
    return driver.exitCode(parity.holds() && files.allWritten());
}

Expected<ExitCode> checkParity(const Arguments& arguments, Console& console) {
    QStringList reports;
    for (const QString& install : arguments.has("out") ? arguments.values("install") : QStringList())
        reports += arguments.value("out") + '/' + install.section('=', 0, 0) + ".trx";
    return EarlierReports(arguments, reports, selectionInputs(arguments)).replacedBy([&] {
        return compareOnInstalls(arguments, console);
    });
}

} // namespace

Command parityCommand() {
    using enum Option::Takes;
    std::vector<Option> options{
        {"install", Texts, "NAME=DIR", "A game install; give two or more, the baseline first.", true},
        {"env", Texts, "NAME:KEY=VALUE", "Set a variable for one install."},
        {"expect", Text, "FILE", "Known divergences, which are shown but do not fail."},
        {"out", Text, "DIR", "Write NAME.trx for each install."},
        {"markdown", Text, "FILE", "Write a CI job summary."},
        {"json", Nothing, "", "Print JSON instead; progress goes to stderr."},
        {"parallel", OptionalCount, "N", "N workers (default: half the cores, at least one per install)."},
    };
    std::ranges::copy(selectionOptions(), std::back_inserter(options));
    std::ranges::copy(workerOptions({}), std::back_inserter(options));
    return {"parity",
            {"ASSEMBLY"},
            "Run a suite on several installs at once, and require the same outcomes.",
            options,
            checkParity};
}

} // namespace atlas
