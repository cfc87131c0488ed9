#include "app/command.h"

#include "core/process/stop_signals.h"

#include <algorithm>

namespace atlas {
namespace {

bool isInteger(QStringView word) {
    const QStringView digits = word.startsWith('-') || word.startsWith('+') ? word.mid(1) : word;
    return !digits.isEmpty() && std::ranges::all_of(digits, [](QChar c) { return c >= '0' && c <= '9'; });
}

QString synopsis(const Option& option) {
    if (option.takes == Option::Takes::Nothing)
        return "--" + option.name;
    const bool optional = option.takes == Option::Takes::OptionalCount;
    return QString(optional ? "--%1 [%2]" : "--%1 %2").arg(option.name, option.valueName);
}

/// Reads the option at words[at] and moves `at` to the last word it took.
Status readOption(const Command& command, const QStringList& words, qsizetype& at, Arguments& arguments) {
    using Takes = Option::Takes;
    const QString flag = words[at].section('=', 0, 0);
    const auto option =
        std::ranges::find_if(command.options, [&](const Option& known) { return "--" + known.name == flag; });
    if (option == command.options.end())
        return Error{QString("unknown option '%1' for '%2'").arg(flag, command.name)};

    std::optional<QString> value;
    if (flag != words[at])
        value = words[at].mid(flag.size() + 1);
    else if (at + 1 < words.size() && option->takes != Takes::Nothing &&
             (option->takes != Takes::OptionalCount || isInteger(words[at + 1])))
        value = words[++at];

    if (value && option->takes == Takes::Nothing)
        return Error{flag + " takes no value"};
    if (!value && option->takes != Takes::Nothing && option->takes != Takes::OptionalCount)
        return Error{QString("%1 needs a value: %2").arg(flag, synopsis(*option))};
    if (value && (option->takes == Takes::Count || option->takes == Takes::OptionalCount) &&
        (!isInteger(*value) || value->toInt() < 1))
        return Error{QString("%1 takes a whole number from 1, not '%2'").arg(flag, *value)};
    const bool isPath = option->valueName == "FILE" || option->valueName == "DIR";
    if (value && isPath && (value->isEmpty() || value->startsWith("--")))
        return Error{QString("%1 needs a path, not '%2'").arg(flag, *value)};

    QStringList& values = arguments.options[option->name];
    if (value)
        values += *value;
    return {};
}

Status checkRules(const Command& command, const Arguments& arguments) {
    for (const Option& option : command.options) {
        if (!arguments.has(option.name)) {
            if (option.required)
                return Error{QString("'%1' needs %2").arg(command.name, synopsis(option))};
            continue;
        }
        if (!option.needs.isEmpty() && !arguments.has(option.needs))
            return Error{QString("--%1 needs --%2").arg(option.name, option.needs)};
        for (const QString& other : option.excludes) {
            if (arguments.has(other))
                return Error{QString("--%1 cannot be combined with --%2").arg(option.name, other)};
        }
    }
    const QStringList& expected = command.operands;
    if (arguments.operands.size() < expected.size() && !expected[arguments.operands.size()].startsWith('['))
        return Error{QString("'%1' needs %2").arg(command.name, expected[arguments.operands.size()])};
    if (arguments.operands.size() > expected.size() && !expected.value(expected.size() - 1).contains("..."))
        return Error{QString("unexpected argument '%1'").arg(arguments.operands[expected.size()])};
    return {};
}

} // namespace

ExitCode exitCodeOf(const Error& error) {
    switch (error.kind) {
    case Error::Kind::Input:
        return ExitCode::Usage;
    case Error::Kind::Output:
        return ExitCode::Failure;
    case Error::Kind::Interrupted:
        return ExitCode(StopSignal::Interrupt);
    case Error::Kind::Terminated:
        break;
    }
    return ExitCode(StopSignal::Terminate);
}

QString Arguments::value(const QString& name) const {
    const QStringList given = values(name);
    return given.isEmpty() ? QString() : given.last();
}

std::optional<int> Arguments::count(const QString& name) const {
    return values(name).isEmpty() ? std::nullopt : std::optional(value(name).toInt());
}

Expected<Arguments> parseArguments(const Command& command, const QStringList& words) {
    Arguments arguments;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString& word = words[at];
        if (word == "-h" || word == "--help" || word == "--version")
            return Arguments{.options = {{word == "--version" ? "version" : "help", {}}}};
        if (word == "--") {
            arguments.operands += words.mid(at + 1);
            break;
        }
        if (!word.startsWith('-'))
            arguments.operands += word;
        else if (const Status read = readOption(command, words, at, arguments); !read)
            return read.error();
    }
    if (const Status valid = checkRules(command, arguments); !valid)
        return valid.error();
    return arguments;
}

QString commandHelp(const Command& command) {
    constexpr int synopsisWidth = 26;
    QStringList usage = QStringList{"atlas", command.name} + command.operands;
    QString options;
    for (const Option& option : command.options) {
        if (option.required)
            usage += synopsis(option);
        options += "    " + synopsis(option).leftJustified(synopsisWidth) + ' ' + option.help + '\n';
    }
    return usage.join(' ') + "\n  " + command.summary + '\n' + options;
}

} // namespace atlas
