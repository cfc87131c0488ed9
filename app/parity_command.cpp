#include "app/commands.h"
#include "app/earlier_reports.h"
#include "app/parity_installs.h"
#include "app/report_writer.h"
#include "app/repository_setup.h"
#include "app/run_driver.h"
#include "app/run_options.h"
#include "app/text_reporter.h"
#include "core/base/files.h"
#include "core/parity/parity_formats.h"
#include "core/repository/install_choice.h"
#include "core/repository/repository_targets.h"
#include "core/run/parity_run.h"
#include "core/run/private_copies.h"
#include "core/state/run_reports.h"
#include "core/trx/trx_writer.h"

namespace atlas {
namespace {

/// A bare assembly has a process for each class, as under `run --parallel`, whether or not it boots a server.
Expected<RunPlan> planOn(const std::vector<NamedInstall>& installs, const Repository& repository,
                         const Selection& selection, const Arguments& arguments, Console& console) {
    if (namesBareAssembly(arguments)) {
        RunPlan plan =
            parallelPlan(arguments, selection, std::max(defaultWorkerCount(), int(installs.size())));
        plan.targets = targetsOf({{.assembly = absolutePath(arguments.operands.first())}}, installs);
        for (Target& target : plan.targets)
            target.isolation = Isolation::ProcessPerClass;
        return plan;
    }
    const auto suites = buildSuites(repository, newestInstall(installs).path, arguments, console);
    if (!suites)
        return suites.error();
    RunPlan plan = repositoryPlan(arguments, selection, int(installs.size()));
    plan.targets = targetsOf(*suites, installs);
    return plan;
}

Expected<ExitCode> compareOnInstalls(const Repository& repository, const Arguments& arguments,
                                     Console& console) {
    auto installs = installsToCompare(arguments, repository.installs);
    if (!installs)
        return installs.error();
    const auto selection = selectionFrom(arguments, console);
    if (!selection)
        return selection.error();
    const auto expectations =
        readExpectations(arguments.has("expect") ? arguments.value("expect") : repository.expectations);
    if (!expectations)
        return expectations.error();
    for (NamedInstall& install : *installs) {
        const auto ready = readyInstall(install, console);
        if (!ready)
            return ready.error();
        install = *ready;
    }
    auto plan = planOn(*installs, repository, *selection, arguments, console);
    if (!plan)
        return plan.error();
    RunDriver driver(console);
    const auto copies = moveToPrivateCopies(plan->targets);
    if (!copies)
        return copies.error();

    const bool json = arguments.has("json");
    TextReporter reporter(console, TextReporter::Layout::Parallel,
                          json ? TextReporter::Stream::Error : TextReporter::Stream::Out);
    const auto finished =
        driver.run(*plan, std::bind_front(&TextReporter::observe, &reporter),
                   json ? RunDriver::ShowProgress::Never : RunDriver::ShowProgress::OnTerminal);
    if (!finished)
        return finished.error();
    const RunState& run = **finished;
    const Parity parity = compareRun(run, *expectations);
    console.printBytes(json ? parityJson(parity) : ('\n' + parityText(parity)).toUtf8());

    ReportWriter files(arguments, console, json);
    const QStringList names = run.installNames();
    for (int install = 0; install < names.size(); ++install) {
        files.write(
            "out", "TRX report",
            [&](const QString& path) {
                Report report = reportOf(run, install);
                report.install = names[install];
                return writeTrx(report, path);
            },
            '/' + names[install] + ".trx");
    }
    files.write("markdown", "Markdown summary",
                [&parity](const QString& path) { return writeFile(path, parityMarkdown(parity).toUtf8()); });
    files.writeWorkerFiles(run);
    return driver.exitCode(parity.holds() && files.allWritten());
}

/// The TRX files that --out is to hold. Where that is not known, those that an earlier run put there.
QStringList reportPaths(const Arguments& arguments, const std::vector<NamedInstall>& known) {
    std::vector<NamedInstall> installs = arguments.has("install") ? std::vector<NamedInstall>() : known;
    for (const QString& word : arguments.values("install")) {
        const auto install = installNamedBy(word, known);
        installs.push_back(install ? *install : NamedInstall{word});
    }
    if (!arguments.has("out"))
        return {};
    QStringList paths = installs.empty() ? parityReportsIn(arguments.value("out")) : QStringList();
    for (const NamedInstall& install : installs) {
        if (isInstallName(install.name))
            paths += arguments.value("out") + '/' + install.name + ".trx";
    }
    return paths;
}

Expected<ExitCode> checkParity(const Arguments& arguments, Console& console) {
    const auto repository = namesBareAssembly(arguments) ? Repository() : findRepository(arguments.operands);
    const QStringList reports =
        reportPaths(arguments, repository ? repository->installs : std::vector<NamedInstall>());
    return EarlierReports(arguments, reports, selectionInputs(arguments)).replacedBy([&] {
        return repository ? compareOnInstalls(*repository, arguments, console) : repository.error();
    });
}

} // namespace

Command parityCommand() {
    using enum Option::Takes;
    std::vector<Option> options{
        {"install", Texts, "INSTALL",
         "NAME=DIR, a version or a name of atlas.json; the baseline first (default: all)."},
        {"env", Texts, "NAME:KEY=VALUE", "Set a variable for one install."},
        {"expect", Text, "FILE", "Known divergences, which are shown but do not fail."},
        {"out", Text, "DIR", "Write NAME.trx for each install."},
        {"markdown", Text, "FILE", "Write a CI job summary."},
        {"json", Nothing, "", "Print JSON instead; progress goes to stderr."},
        {"parallel", OptionalCount, "N", "N workers (default: half the cores, at least one per install)."},
    };
    std::ranges::copy(buildOptions(), std::back_inserter(options));
    std::ranges::copy(selectionOptions(), std::back_inserter(options));
    std::ranges::copy(workerOptions({}), std::back_inserter(options));
    return {"parity",
            {repositoryPaths},
            "Run the tests on several installs at once, and require the same outcomes.",
            options,
            checkParity};
}

} // namespace atlas
