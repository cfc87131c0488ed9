#pragma once

#include "core/history/trends.h"

namespace atlas {

/// Writes one page that holds its data, script and style, and loads nothing.
Status writeDashboard(const std::vector<Trends>& lanes, const QString& title, const QString& path);

} // namespace atlas
