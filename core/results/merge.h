#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"

#include <QStringList>

namespace atlas {

/// Joins reports, which errors call by `names`. Fails if a shard is missing, if a report is given twice, or
/// if a test of a shard is in another report too.
Expected<Report> mergeReports(std::vector<Report> reports, const QStringList& names);

} // namespace atlas
