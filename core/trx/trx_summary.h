#pragma once

#include "core/results/report.h"

#include <pugixml.hpp>

namespace atlas {

/// Sets the runError of a report whose results have been read, from its ResultSummary, which may be a null
/// node. A "(run aborted)" result stands for that error and is no test, so it is removed.
void readRunError(pugi::xml_node summary, Report& report);

} // namespace atlas
