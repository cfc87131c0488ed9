#pragma once

#include "core/results/report.h"

namespace atlas {

/// The CI job summary of one run: its verdict, its counts by suite, its error, its failures and its skips.
QString runMarkdown(const Report& report);

} // namespace atlas
