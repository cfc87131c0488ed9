#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

#include <QStringList>

namespace atlas {

/// Joins reports, which errors call by `names`. Fails if they are shards and one is missing or repeated.
Expected<Report> mergeReports(std::vector<Report> reports, const QStringList& names);

} // namespace atlas
