#pragma once

#include "core/staging/staging.h"

#include <QStringList>

namespace atlas {

struct ModSource {
    enum class Form { Folder, Zip, Dll, Missing, Unsupported };
    enum class Declared { Assembly, Class, Manifest };
    QString path; ///< Absolute.
    Form form = Form::Missing;
    Declared origin = Declared::Assembly;
};

struct DataFile {
    QString path;   ///< Absolute; a file or a folder.
    QString target; ///< Below the server's data folder.
};

struct ClassSetup {
    QString name;
    std::vector<ModSource> mods; ///< In staging order.
    QString saveFile;            ///< Absolute; empty without one.
    std::vector<DataFile> dataFiles;
};

struct SetupProblem {
    QString message;        ///< The cause and the remedy.
    QStringList classes;    ///< Those it affects; none when it affects the whole assembly.
    bool ofInstall = false; ///< The game is missing or cannot boot, which plain xUnit tests need not mind.
};

/// What an assembly's classes will ask for when they boot, and what is wrong with that.
struct Setup {
    QString assembly;
    QString install;                  ///< Empty without one.
    std::vector<StagingStep> staging; ///< Empty without an install, or when staging would fail.
    QString runtime;                  ///< The .NET version that runs it.
    QString targetFramework;
    QString harnessVersion; ///< Empty for plain xUnit.
    std::vector<ClassSetup> classes;
    std::vector<SetupProblem> problems;

    /// Every mod, save and data file, once each.
    QStringList inputPaths() const;
};

/// Reads metadata only: boots nothing and changes nothing. `install` may be empty or wrong, which is a
/// problem in the result; an unreadable assembly is the error. Blocks, and may run on any thread.
Expected<Setup> checkSetup(const QString& assembly, const QString& install);

} // namespace atlas
