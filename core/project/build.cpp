#include "core/project/build.h"

#include "core/repository/msbuild.h"
#include "core/repository/project_facts.h"

namespace atlas {
namespace {

Expected<QString> assemblyToOpen(const QString& project, const Expected<QStringList>& descriptions) {
    if (!descriptions)
        return descriptions.error();
    for (const ProjectFacts& facts : parseProjectFacts(*descriptions)) {
        if (facts.runsHere)
            return facts.assembly;
    }
    return Error{QString("'%1' has no target framework that atlas can run on this system.").arg(project)};
}

} // namespace

Build::Build(const BuildRequest& request, Goal goal, QObject* parent) : QObject(parent) {
    const auto* msBuild = new MsBuild({.projects = {request.project},
                                       .configuration = request.configuration,
                                       .install = request.install,
                                       .compile = goal == Goal::Compile},
                                      this);
    connect(msBuild, &MsBuild::printed, this, [this](const QString& lines) {
        output_.append(lines.toUtf8());
        emit printed();
    });
    connect(msBuild, &MsBuild::finished, this,
            [this, project = request.project](const Expected<QStringList>& answer) {
                emit finished(assemblyToOpen(project, answer));
            });
}

} // namespace atlas
