#include "core/repository/suite_build.h"

#include "core/repository/description_cache.h"
#include "core/repository/find_suites.h"

#include <QDateTime>

namespace atlas {

SuiteBuild::SuiteBuild(Repository repository, BuildOptions options, QObject* parent)
    : QObject(parent),
      repository_(std::move(repository)), request_{.solutions = repository_.solutions,
                                                   .projects = repository_.projects,
                                                   .configuration = std::move(options.configuration),
                                                   .install = std::move(options.install),
                                                   .compile = !options.noBuild} {
    if (request_.solutions.isEmpty() && request_.projects.isEmpty())
        conclude({});
    else if (request_.compile)
        callMsBuild();
    else
        locate();
}

void SuiteBuild::locate() {
    job_.start([request = request_] { return rememberedDescriptions(request); },
               [this](const std::optional<QStringList>& descriptions) {
                   if (descriptions)
                       conclude(*descriptions);
                   else
                       callMsBuild();
               });
}

void SuiteBuild::callMsBuild() {
    const auto* msBuild = new MsBuild(request_, this);
    if (request_.compile)
        connect(msBuild, &MsBuild::printed, this, &SuiteBuild::printed);
    connect(msBuild, &MsBuild::finished, this,
            [this, started = QDateTime::currentDateTimeUtc()](const Expected<QStringList>& descriptions) {
                if (!descriptions) {
                    emit finished(explained(descriptions.error()));
                    return;
                }
                rememberDescriptions(request_, *descriptions, started);
                conclude(*descriptions);
            });
}

void SuiteBuild::conclude(const QStringList& descriptions) {
    job_.start(
        [repository = repository_, descriptions, install = request_.install] {
            return findSuites(repository, parseProjectFacts(descriptions), install);
        },
        [this](const Expected<std::vector<BuiltSuite>>& suites) { emit finished(suites); });
}

Error SuiteBuild::explained(const Error& failure) const {
    QString message =
        (request_.compile ? "the build failed:\n" : "MSBuild cannot read the projects:\n") + failure.message;
    const bool missesGame = message.contains("Vintagestory") || message.contains("VINTAGE_STORY");
    if (missesGame && request_.environment().value("VINTAGE_STORY").isEmpty())
        message += "\nNo game install is named. Give one with --install, in VINTAGE_STORY or in atlas.json.";
    return {message};
}

} // namespace atlas
