#pragma once

#include "app/console.h"
#include "core/base/expected.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace atlas {

/// Or the value of a StopSignal.
enum class ExitCode { Success = 0, Failure = 1, Usage = 2 };

/// The exit code of a command that ends in this error.
ExitCode exitCodeOf(const Error& error);

struct Option {
    enum class Takes {
        Nothing,
        Text,
        Texts,         ///< May be repeated.
        Count,         ///< A whole number from 1.
        OptionalCount, ///< Takes the next word only if it is an integer.
    };
    QString name; ///< Without the dashes.
    Takes takes = Takes::Nothing;
    QString valueName;
    QString help;
    bool required = false;
    QString needs;        ///< Another option that must be given with this one.
    QStringList excludes; ///< Options that must not be.
};

/// A command's words, already checked against its options.
struct Arguments {
    QStringList operands;
    QHash<QString, QStringList> options;

    bool has(const QString& name) const { return options.contains(name); }
    QStringList values(const QString& name) const { return options.value(name); }
    /// The last one given; empty without any.
    QString value(const QString& name) const;
    std::optional<int> count(const QString& name) const;
};

struct Command {
    QString name;         ///< One word or two, such as "history add".
    QStringList operands; ///< Their names, for the help; "[NAME]" is optional, and "..." repeats.
    QString summary;
    std::vector<Option> options;
    /// An Error is printed as "atlas: <message>", and its kind decides the exit code.
    Expected<ExitCode> (*run)(const Arguments&, Console&) = nullptr;
};

/// Checks the words after a command's name against it. Has "help" or "version" alone if either was given.
Expected<Arguments> parseArguments(const Command& command, const QStringList& words);

/// The synopsis, summary and options.
QString commandHelp(const Command& command);

} // namespace atlas
