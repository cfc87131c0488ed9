#pragma once

#include "core/explain/failure_brief.h"

namespace atlas {

/// The checkout's folder when this program is a step of GitHub Actions.
std::optional<QString> githubWorkspace();

/// The workflow command that marks a failure, on the first of its locations that lies in the workspace.
QString githubAnnotation(const FailureBrief& failure, const QString& workspace);

/// The lines between which GitHub takes no line for a workflow command, whatever a scenario has written.
struct GithubCommandPause {
    QString begin;
    QString end;
};
GithubCommandPause githubCommandPause();

} // namespace atlas
