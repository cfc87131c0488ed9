#pragma once

#include "core/background/job.h"
#include "core/repository/built_suite.h"
#include "core/repository/msbuild.h"
#include "core/repository/repository.h"

#include <QObject>

namespace atlas {

struct BuildOptions {
    QString configuration; ///< Empty for the default of the solution or project.
    /// Becomes VINTAGE_STORY, through which projects reference the game. It may be empty: a build needs no
    /// install unless a project asks for one, and then the error says so.
    QString install;
    bool noBuild = false; ///< Only locate what an earlier build made.
};

/// Builds a repository once and finds its suites, from the event loop. Destroying it ends the build.
class SuiteBuild : public QObject {
    Q_OBJECT
public:
    SuiteBuild(Repository repository, BuildOptions options, QObject* parent = nullptr);

signals:
    /// The SDK's output, in whole lines. With noBuild there is none.
    void printed(const QString& lines);
    /// Once, and never from within the constructor. There is at least one suite, and each assembly exists.
    /// Do not destroy the build from within this signal.
    void finished(const atlas::Expected<std::vector<atlas::BuiltSuite>>& suites);

private:
    void locate();
    void callMsBuild();
    void conclude(const QStringList& descriptions);
    Error explained(const Error& failure) const;

    Repository repository_;
    MsBuildRequest request_;
    Job job_;
};

} // namespace atlas
