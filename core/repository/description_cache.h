#pragma once

#include "core/repository/msbuild.h"

#include <optional>

class QDateTime;

namespace atlas {

/// What MSBuild last said for this request, if nothing that could change its answer has changed. Blocks.
std::optional<QStringList> rememberedDescriptions(const MsBuildRequest& request);

/// Keeps the answer of a call that began at `started`, where it can be known when that answer expires.
/// Blocks.
void rememberDescriptions(const MsBuildRequest& request, const QStringList& descriptions,
                          const QDateTime& started);

} // namespace atlas
