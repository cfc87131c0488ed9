#pragma once

#include "core/run/plan.h"

#include <QStringList>

namespace atlas {

enum class Shell { Posix, PowerShell };

/// The shell that this system's users paste commands into.
Shell nativeShell();

/// One word that the shell passes on unchanged.
QString shellWord(const QString& word, Shell shell);

/// The words as one line for that shell.
QString commandLine(QStringList words, Shell shell);

/// A `--where` for these methods of a class, with all their rows, since a row's name can change from run to
/// run. For none, or for too many to read, it takes the whole class.
QString whereMethods(const QString& className, const QStringList& methods);

/// What a command is to build, and where it is to run that.
struct CommandSubject {
    QString path;
    QString configuration; ///< Empty for the default.
    QStringList installs;  ///< As --install takes them.
    QString expectations;
};

/// The line that runs exactly `scenarios` of the suite with the plan's options: `atlas test`, or on several
/// installs `atlas parity`.
QString equivalentCommand(const CommandSubject& subject, const RunPlan& plan, const Suite& suite,
                          const std::vector<int>& scenarios, Shell shell);

} // namespace atlas
