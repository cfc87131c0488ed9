#include "core/repository/description_cache.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/product.h"
#include "core/process/dotnet.h"
#include "core/repository/project_inputs.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace atlas {
namespace {

constexpr qsizetype maxRememberedRequests = 100;

QString digestOfTexts(const QStringList& texts) {
    return QCryptographicHash::hash(texts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256).toHex();
}

QString cacheFileOf(const MsBuildRequest& request) {
    const QStringList key = request.solutions + request.projects << request.configuration << request.install;
    return userCacheFolder() + "/projects/" + digestOfTexts(key) + ".json";
}

/// Changes with anything that MSBuild's answer depends on.
QString digestOfInputs(const MsBuildRequest& request, const std::vector<ProjectFacts>& projects,
                       const QStringList& inputs) {
    // Every variable is a property to MSBuild, but no project reads a shell's notes to itself.
    QProcessEnvironment environment = request.environment();
    for (const char* name : {"_", "OLDPWD", "SHLVL"})
        environment.remove(name);
    QStringList texts = environment.toStringList();
    texts.sort();
    const auto dotnet = findDotnet();
    texts << productVersion() << (dotnet ? *dotnet : QString())
          << QFileInfo(projects.front().sdkFolder).dir().entryList(QDir::Dirs, QDir::Name);
    for (const QString& file : inputs + restoredInputs(projects)) {
        if (const auto text = readTextFile(file))
            texts << file << *text;
    }
    return digestOfTexts(texts);
}

} // namespace

std::optional<QStringList> rememberedDescriptions(const MsBuildRequest& request) {
    const auto json = readJsonFile(cacheFileOf(request));
    if (!json)
        return std::nullopt;
    try {
        const auto descriptions = json->at("descriptions").get<QStringList>();
        const std::vector<ProjectFacts> projects = parseProjectFacts(descriptions);
        const auto inputs = projectInputs(request, projects);
        if (inputs && !projects.empty() &&
            json->at("inputs").get<QString>() == digestOfInputs(request, projects, *inputs))
            return descriptions;
        return std::nullopt;
    } catch (const JsonInput::exception&) {
        return std::nullopt;
    }
}

void rememberDescriptions(const MsBuildRequest& request, const QStringList& descriptions,
                          const QDateTime& started) {
    const std::vector<ProjectFacts> projects = parseProjectFacts(descriptions);
    const auto inputs = projectInputs(request, projects);
    if (!inputs || projects.empty())
        return;
    const QString digest = digestOfInputs(request, projects, *inputs);
    // MSBuild may have read such a file before it was saved. A build's own restore comes before its reading.
    for (const QString& file : request.compile ? *inputs : *inputs + restoredInputs(projects)) {
        if (QFileInfo(file).lastModified() >= started)
            return;
    }
    const QFileInfo file(cacheFileOf(request));
    if (!writeFile(file.filePath(), jsonText({{"inputs", digest}, {"descriptions", descriptions}})))
        return;
    for (const QFileInfo& old :
         file.dir().entryInfoList({"*.json"}, QDir::Files, QDir::Time).mid(maxRememberedRequests))
        QFile::remove(old.filePath());
}

} // namespace atlas
