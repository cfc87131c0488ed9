#pragma once

#include "core/base/expected.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace atlas {

/// An install as atlas.json gives it. It has a path or a version, never both.
struct NamedInstall {
    QString name;
    QString path; ///< Absolute, and not yet checked: only the install that a run uses must exist.
    QString version;
    QMap<QString, QString> environment;
};

/// What to test, and with which settings. Every path is absolute.
struct Repository {
    QString root;         ///< The folder of atlas.json, or else that of the first thing to test.
    QString settingsFile; ///< The atlas.json; empty without one.
    QStringList solutions;
    QStringList projects;
    QStringList assemblies;
    std::vector<NamedInstall> installs; ///< In the order of the file.
    QString expectations;               ///< Empty without one. It is not yet read.
};

/// From paths of solutions, projects, assemblies, atlas.json files or folders; none means the current folder.
/// It blocks, but starts no process. The result has something to test.
Expected<Repository> findRepository(const QStringList& paths);

/// Letters, digits and . _ + -, since the name becomes a file name and a word of the expectations file.
bool isInstallName(const QString& name);

/// Whether atlas sets this variable for each worker, so that an install's environment may not.
bool isReservedVariable(const QString& name);

} // namespace atlas
