#pragma once

#include "core/base/expected.h"
#include "core/results/report.h"
#include "core/suite/suite.h"

#include <QStringList>

namespace atlas {

/// The failed results of TRX reports. An aborted report without one is an error. Blocks.
Expected<std::vector<TestResult>> readFailures(const QStringList& paths);

/// Which scenarios the failures stand for. Marks in `matched` each failure that stands for any.
std::vector<bool> scenariosToRerun(const Suite& suite, const std::vector<TestResult>& failures,
                                   std::vector<bool>& matched);

} // namespace atlas
