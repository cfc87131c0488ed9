#include "app/command_line.h"

#include "app/commands.h"
#include "app/earlier_reports.h"
#include "core/base/product.h"

namespace atlas {
namespace {

QString usage(const std::vector<Command>& commands) {
    QString text = "Usage: atlas COMMAND [ARGUMENTS]\n"
                   "Runs the xUnit scenarios of Vintage Story mods and server forks, and compares results.\n";
    for (const Command& command : commands)
        text += '\n' + commandHelp(command);
    return text + "\natlas help | -h | --help\natlas version | --version\n"
                  "\nVINTAGE_STORY names the game install. ATLAS_KEEP_SCRATCH=1 keeps every temp folder.\n"
                  "Exit codes: 0 success; 1 a failure, a regression or an empty run; 2 a usage or\n"
                  "environment error; 130 or 143 stopped by SIGINT or SIGTERM.\n";
}

Expected<ExitCode> dispatch(const QStringList& words, Console& console) {
    const auto answer = [&console](const QString& text) {
        console.print(text);
        return ExitCode::Success;
    };
    const std::vector<Command> commands = allCommands();
    const QString first = words.value(0, "help");
    if (first == "help" || first == "-h" || first == "--help")
        return answer(usage(commands));
    if (first == "version" || first == "--version")
        return answer(productVersion() + '\n');

    std::vector<Command> family;
    QStringList familyNames;
    for (const Command& command : commands) {
        const QStringList name = command.name.split(' ');
        if (name.first() != first)
            continue;
        if (words.mid(0, name.size()) != name) {
            family.push_back(command);
            familyNames += name.last();
            continue;
        }
        const auto arguments = parseArguments(command, words.mid(name.size()));
        if (!arguments)
            return Error{QString("%1. See 'atlas %2 --help'.").arg(arguments.error().message, command.name)};
        family.push_back(command);
        if (arguments->has("help"))
            return answer(usage(name.size() == 1 ? family : std::vector{command}));
        if (arguments->has("version"))
            return answer(productVersion() + '\n');
        if (const Status safe = checkReportPaths(*arguments); !safe)
            return safe.error();
        return command.run(*arguments, console);
    }
    if (family.empty())
        return Error{QString("unknown command '%1'. See 'atlas --help'.").arg(first)};
    if (words.contains("-h") || words.contains("--help"))
        return answer(usage(family));
    if (words.contains("--version"))
        return answer(productVersion() + '\n');
    return Error{QString("'%1' needs one of: %2. See 'atlas %1 --help'.").arg(first, familyNames.join(", "))};
}

} // namespace

int runCommandLine(const QStringList& words) {
    Console console;
    const auto outcome = dispatch(words, console);
    if (!outcome) {
        console.complain(outcome.error().message);
        return int(exitCodeOf(outcome.error()));
    }
    if (!console.flush() && *outcome == ExitCode::Success) {
        console.complain("cannot write to standard output");
        return int(ExitCode::Failure);
    }
    return int(*outcome);
}

} // namespace atlas
