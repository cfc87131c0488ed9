#include "core/repository/repository.h"

#include "core/base/files.h"
#include "core/repository/settings_file.h"

#include <QDir>

namespace atlas {
namespace {

constexpr auto settingsName = "atlas.json";

/// The files of a folder that match a pattern in any letter case.
QStringList filesIn(const QDir& folder, const QStringList& patterns) {
    QStringList files;
    for (const QString& name : folder.entryList(patterns, QDir::Files, QDir::Name))
        files += folder.filePath(name);
    return files;
}

QString settingsFileIn(const QDir& folder) {
    const QString usual = folder.filePath(settingsName);
    return QFileInfo(usual).isFile() ? usual : filesIn(folder, {settingsName}).value(0);
}

bool isSettingsFile(const QFileInfo& file) {
    return file.fileName().compare(settingsName, Qt::CaseInsensitive) == 0;
}

QString settingsFileAtOrAbove(const QFileInfo& path) {
    if (isSettingsFile(path))
        return path.filePath();
    QDir folder = path.isDir() ? QDir(path.filePath()) : path.dir();
    QString file = settingsFileIn(folder);
    while (file.isEmpty() && folder.cdUp())
        file = settingsFileIn(folder);
    return file;
}

/// A folder's solutions, or else its solution filters, or else its projects.
QStringList candidatesIn(const QDir& folder) {
    for (const QStringList& kind : {QStringList{"*.sln", "*.slnx"}, QStringList{"*.slnf"},
                                    QStringList{"*.csproj", "*.fsproj", "*.vbproj"}}) {
        if (QStringList files = filesIn(folder, kind); !files.isEmpty())
            return files;
    }
    return {};
}

Expected<QString> solutionOrProjectIn(const QDir& folder) {
    QStringList files = candidatesIn(folder);
    if (files.size() == 1)
        return files.first();
    const QString remedy = R"(Name what to test, or list it under "suites" in an atlas.json.)";
    if (files.isEmpty())
        return Error{QString("the folder '%1' has no solution or project. %2").arg(folder.path(), remedy)};
    for (QString& file : files)
        file = QFileInfo(file).fileName();
    return Error{QString("the folder '%1' has several solutions or projects: %2. %3")
                     .arg(folder.path(), files.join(", "), remedy)};
}

/// Adds a solution, a project or an assembly, or a folder's solution or project.
Status addToTest(Repository& repository, const QString& path) {
    const auto file = QFileInfo(path).isDir() ? solutionOrProjectIn(path) : path;
    if (!file)
        return file.error();
    const QString suffix = QFileInfo(*file).suffix().toLower();
    // The build may be what makes an assembly.
    if (suffix != "dll" && !QFileInfo::exists(*file))
        return Error{QString("'%1' does not exist").arg(*file)};
    if (suffix == "sln" || suffix == "slnx" || suffix == "slnf")
        repository.solutions += *file;
    else if (suffix == "csproj" || suffix == "fsproj" || suffix == "vbproj")
        repository.projects += *file;
    else if (suffix == "dll")
        repository.assemblies += *file;
    else
        return Error{QString("'%1' is not a solution, a project or an assembly").arg(*file)};
    if (repository.root.isEmpty())
        repository.root = QFileInfo(*file).path();
    return {};
}

Status addSuitesOfSettings(Repository& repository, const QStringList& suites) {
    if (suites.isEmpty())
        return addToTest(repository, repository.root);
    for (const QString& suite : suites) {
        if (const Status added = addToTest(repository, suite); !added)
            return Error{
                QString("\"suites\" in '%1': %2").arg(repository.settingsFile, added.error().message)};
    }
    return {};
}

bool meansSuitesOfSettings(const QFileInfo& path, const Repository& repository) {
    if (repository.settingsFile.isEmpty() || !path.isDir())
        return isSettingsFile(path);
    // From a folder such as docs/, the command tests the repository around it.
    return path == QFileInfo(repository.root) ||
           (path == QFileInfo(QDir::currentPath()) && candidatesIn(path.filePath()).isEmpty());
}

Expected<QString> commonSettingsFile(const QFileInfoList& paths) {
    QString common;
    for (const QFileInfo& path : paths) {
        const QString file = settingsFileAtOrAbove(path);
        if (common.isEmpty())
            common = file;
        else if (!file.isEmpty() && QFileInfo(file) != QFileInfo(common))
            return Error{QString("the paths belong to both '%1' and '%2'. Test one repository at a time.")
                             .arg(common, file)};
    }
    return common;
}

} // namespace

Expected<Repository> findRepository(const QStringList& paths) {
    QFileInfoList named;
    for (const QString& path : paths.isEmpty() ? QStringList(".") : paths) {
        if (!QFileInfo::exists(path))
            return Error{QString("'%1' does not exist").arg(path)};
        named += QFileInfo(absolutePath(path));
    }
    const auto settingsFile = commonSettingsFile(named);
    if (!settingsFile)
        return settingsFile.error();
    const auto settings = settingsFile->isEmpty() ? SettingsFile() : readSettingsFile(*settingsFile);
    if (!settings)
        return settings.error();

    Repository repository{.root = settingsFile->isEmpty() ? QString() : QFileInfo(*settingsFile).path(),
                          .settingsFile = *settingsFile,
                          .installs = settings->installs,
                          .expectations = settings->expectations};
    for (const QFileInfo& path : named) {
        const Status added = meansSuitesOfSettings(path, repository)
                                 ? addSuitesOfSettings(repository, settings->suites)
                                 : addToTest(repository, path.filePath());
        if (!added)
            return added.error();
    }
    for (QStringList* files : {&repository.solutions, &repository.projects, &repository.assemblies})
        files->removeDuplicates();
    return repository;
}

} // namespace atlas
