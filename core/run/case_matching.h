#pragma once

#include "core/schedule/class_queue.h"

#include <QHash>

namespace atlas {

/// Which of a worker's own test cases to run, by position, each with its scenario in the run's suite.
/// Theory data may differ between processes (a GUID, a time): a row that the suite lacks then stands in for
/// a selected row of its method that the worker lacks, or else runs as scenario -1.
QMap<int, int> matchCases(const Suite& suite, const std::vector<ClassJob>& jobs, const Suite& workerCases);

} // namespace atlas
